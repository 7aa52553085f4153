# The board, and moves on it.

wall = a wall
    .before = wall
    .terse = wall
edge = the edge
    .before = edge
    .terse = edge
middle-block = the middle block
    .before = middle block
    .terse = middle
circle = circle
triangle = triangle
square = square
hexagon = hexagon
vortex = vortex
any-robot = any robot
    .terse = any
target-word = target
target-needs-turn = target but needs a turn first
    .terse = target, turn first
# A slant is told by what it does to a robot that goes north.
rising = rising
    .full = rising to the north-east, so that north turns east
falling = falling
    .full = falling to the south-east, so that north turns west

robot-on = { $robot } { $square }
chip = { $colour }{ OPT(" ", $symbol) }
chip-on = { $chip } { $square }
the-target = target for { $robot }
    .terse = target { $robot }
target-on = target { $square }
barrier = { $colour } barrier { $square } { $slant }
barrier-here = { $colour } barrier { $slant }
middle-on = middle block { AND($squares) }
    .terse = middle { SPACED($squares) }
walls = { COUNT($sides) ->
        [0] no walls
        [1] wall { $sides }
       *[other] walls { AND($sides) }
    }
    .terse = { COUNT($sides) ->
        [0] no walls
        [1] wall { $sides }
       *[other] walls { SPACED($sides) }
    }
walls-of = { $side } of { AND($squares) }
    .terse = { $side } of { SPACED($squares) }
walls-along = { $count ->
        [0] no walls
        [1] wall { $groups }
       *[other] walls { JOIN($groups, "; ") }
    }

target = { CAP($robot) } to { $square }, { $walls }.
    .terse = { LONG($robot) } to { $square }, { $walls }
    .full = { CAP($robot) } must go to { $square }{ OPT(", the ", $chip) }, with { $walls }. Type into for the lanes that end there.
robots = { CAP($robots) }.
    .terse = { $robots }
    .full = { CAP($robots) }. Type a colour to learn where that robot can go.
robots-on-scratch = { CAP($robots) }, on your scratch board.
    .terse = { $robots }, trial
    .full = { CAP($robots) }, on your scratch board. Type reset for the start of the round.
has-barriers = Barriers are on { AND($squares) }. Type barriers or help barriers.
    .terse = barriers { SPACED($squares) }
no-barriers = This board has no barriers.
    .terse = no barriers
square-middle = { $square } is in the middle block, where no robot can go.
    .terse = { $square } middle block
square-view = { $square }: { $things }, { $walls }.
    .terse = { $square } { $things }, { $walls }
    .full = { $square }: { $things }, { $walls }{ OPT(", edge ", AND($edges)) }. Type scan { $square } for the slides from there.
strip = { CAP($walls) }.{ OPT(" ", CAP($things), ".") }
    .terse = { $walls }{ OPT(", ", $things) }
face = { LONG($colour) } { $letter }
board-intro = 16 by 16 squares, with row 1 in the south and the first column in the west.{ OPT(" Faces: ", $faces, ".") }
    .terse = 16 by 16, a1 south-west{ OPT(", faces ", $faces) }
board-row = Row { $row }: { $walls }.{ OPT(" ", CAP($things), ".") }
    .terse = { $row }: { $walls }{ OPT(", ", $things) }

scan = { CAP($stops) }.{ OPT(" ", CAP($lifted), ".") }
    .terse = { SPACED($stops) }{ OPT(", ", $lifted) }
    .full = { SENTENCES($details) }{ OPT(" ", CAP($lifted), ".") }
scan-boxed-in = No move in any direction.{ OPT(" ", CAP($lifted), ".") }
    .terse = no move{ OPT(", ", $lifted) }
    .full = { SENTENCES($details) }{ OPT(" ", CAP($lifted), ".") }
scan-named = { CAP($robot) } { $square }: { $stops }.
    .terse = { $robot } { $square }: { SPACED($stops) }
    .full = { CAP($robot) } { $square }. { SENTENCES($details) }
scan-named-boxed-in = { CAP($robot) } { $square }: no move in any direction.
    .terse = { $robot } { $square }: no move
lifted = { $robot } lifted from { $square }
    .terse = { $robot } lifted
    .full = this is for { $robot }, which is lifted from { $square } and so is not in its own way
scan-stop = { $direction } { $square }{ OPT(" ", $target) }{ OPT(" against ", $robot) }{ OPT(" via barrier ", AND($bends)) }
    .terse = { $direction } { $square }{ OPT(" ", $target) }{ OPT(" ", $robot) }{ OPT(" via ", SPACED($bends)) }
    .full = { $direction } { $square }{ OPT(", the ", $target) }, { $distance ->
        [one] 1 square
       *[other] { $distance } squares
    }{ OPT(", deflected on ", AND($bends)) }, stopped by { $stopper }
scan-barred = { $direction } barred by barrier { $square }
    .terse = { $direction } barred { $square }
scan-blocked = { $direction } { $reason }
lane = From { $side }: { $span }{ OPT(", ", $notes) }.
    .terse = from { $side } { $span }{ OPT(", ", $notes) }
lane-bent = Before that, into the barrier on { $bend } from { $side }: { $span }{ OPT(", ", $notes) }.
    .terse = via { $bend } from { $side } { $span }{ OPT(", ", $notes) }
lane-shut = From { $side }: shut by { $robot } on { $square }.
    .terse = from { $side } shut, { $robot } { $square }
lane-no-room = only from a barrier
# eSpeak swallows the letter in "at a3".
lane-side-walls = { COUNT($squares) ->
        [1] side wall
       *[other] side walls
    } { INITIAL($squares) ->
        [a] on
       *[other] at
    } { AND($squares) }
    .terse = side { COUNT($squares) ->
        [1] wall
       *[other] walls
    } { SPACED($squares) }
lane-side-robot = { $robot } beside { $square }
lane-ends-at = behind it { $robot } { $square }
    .terse = then { $robot } { $square }
into-needs-blocker = Nothing stops a robot on { $square }. It takes a blocker next to it.
    .terse = { $square } needs a blocker
into-shut = No lane leads to { $square } now.
    .terse = no lane to { $square }

arrival = { $robot } { $square }{ OPT(" via ", AND($via)) }{ OPT(", deflected on ", AND($bends)) }
    .terse = { $robot } { $square }
    .full = { $robot } { $square }{ OPT(" via ", AND($via)) }{ OPT(", deflected on ", AND($bends)) }, stopped by { $stopper }
moved = { CAP($arrival) }, move { $number }{ OPT(" of ", $bid) }.
    .terse = { $arrival }, move { $number }{ OPT(" of ", $bid) }
solved = Solved in { n-moves }. { CAP($arrival) }.
    .terse = solved in { $moves }, { $arrival }
    .full = Solved in { n-moves }. { CAP($arrival) }. Type bid, then prove.
solved-shown = Solved in { n-moves }. { CAP($arrival) }.
    .terse = solved in { $moves }, { $arrival }
solved-imagined = On the target after { n-moves }, but only in your imagination. { CAP($arrival) }.
    .terse = imagined, target in { $moves }, { $arrival }
    .full = On the target after { n-moves }. { CAP($arrival) }. A line with an imagined robot cannot be bid, so type reset and bring it there.
imagined = Imagine { $robot } on { $square }.
    .terse = if { $robot } { $square }
    .full = Imagine { $robot } on { $square }. Type undo to take it back; such a line cannot be bid.
undone = { CAP($robots) } again, { $number ->
        [0] no moves made
       *[other] after move { $number }
    }.
    .terse = back, { $robots }, move { $number }
was-reset = Back at the start. { CAP($robots) }.
    .terse = start, { $robots }
line-part = { $robot } { JOIN($directions, " ") }
line-imagined = if { $robot } { $square }
line = { n-moves }: { $line }.
    .terse = { $moves }: { $line }
line-empty = No moves yet.
    .terse = no moves yet
solution = Solved in { n-moves }: { $line }.
    .terse = solved in { $moves }: { $line }
marked = Marked as { $name }, after { n-moves }.
    .terse = marked { $name }, move { $moves }
    .full = Marked as { $name }, after { n-moves }. Type recall { $name } to come back here.
recalled = Back at { $name }, after { n-moves }. { CAP($robots) }.
    .terse = { $name }, move { $moves }, { $robots }
unsolvable = There is no solution.
    .terse = no solution
search-limit = No solution in { n-moves } or fewer; the search stopped at its limit.
    .terse = limit, none in { $moves } or fewer
