# What a glance gives: walls, reach, who and crossings.

word-reach = reach
word-crossings = crossings crossing cr
word-walls = walls wall
word-glance = glance

help-reach = Tells where a robot can stop within your glance, while the others stay. Without a colour, it is the target's robot, and with all every robot.
example-reach = reach red
help-who = With one square or several, tells which robots can stop there within your glance, and how. Alone, it tells who is at the table.
example-who = who g1
help-crossings = Tells where a blocker would stop the target's robot so that it gets to the target within your glance. The shortest ways come first.
example-crossings = crossings
help-walls = Tells the walls of a square or a robot, and the nearest thing on each open side. Without a square, it is the target's.
example-walls = walls f3
help-glance =
    Your glance is how many moves ahead reach, who and crossings look. It is usually 2, about what a sighted player sees without effort.
    A new game can give each player 1, 2 or 3, as in rematch glance 3.

walls-at = { COUNT($sides) ->
        [0] No walls beside
        [1] Wall { $sides } of
       *[other] Walls { AND($sides) } of
    } { $square }.
    .terse = { $square } { walls.terse }
sights = Further out: { JOIN($sights, "; ") }.
    .terse = { $sights }
sights-from = From { $square }: { JOIN($sights, "; ") }.
    .terse = from { $square } { $sights }
sight = { $side } free to { $last }, then { $thing }
    .terse = { $side } to { $last } then { $thing }
sight-near = { $side }, { $thing }
    .terse = { $side } { $thing }
sight-fixed = { $thing }

reach = { $moves ->
        [1] One move
        [2] Two moves
       *[other] Three moves
    }: { $stops }.
    .terse = in { $moves }: { SPACED($stops) }
reach-stop = { $square }
    .full = { $square } by { JOIN($way, " then ") }
reach-of-robot = { JOIN($parts, " ") }
    .terse = { JOIN($parts, "\u000A") }
reach-from = If { $robot } stood on { $square }, lifted from { $own }:
    .terse = if { $robot } { $square }
no-reach = No move in any direction.
    .terse = no move
target-in-reach = { CAP($robot) } takes the target in { n-moves }: { $way }.
    .terse = { $robot } to target: { SPACED($way) }

at-the-table = At the table: { AND($names) }.
    .terse = at the table { $names }
who-can = { CAP($robot) } in { n-moves }, { $way } to { $square }.
    .terse = { $robot } { SPACED($way) } to { $square }
who-stands = { CAP($robot) } stands on { $square }.
    .terse = { $robot } is on { $square }
who-none = No robot can stop on { $square } within { n-moves }.{ OPT(" ", $advice) }
    .terse = nobody to { $square } in { $moves }
    .full = No robot can stop on { $square } within { n-moves }. Type into { $square } for the lanes that end there.
who-cannot = { CAP($robot) } cannot stop on { $square } within { n-moves }.{ OPT(" ", $advice) }
    .terse = { $robot } not to { $square } in { $moves }
    .full = { CAP($robot) } cannot stop on { $square } within { n-moves }. Type into { $square } for the lanes that end there.
target-further = For longer ways, type into or crossings.

crossing = { CAP($robot) } { $way } to { $square }, with a blocker on { $blocker }. Then { $finish } to the target.
    .terse = block { $blocker }: { $robot } { SPACED($way) } { $square }, then { SPACED($finish) }
    .full = { CAP($robot) } goes { $way }, and a blocker on { $blocker } stops it on { $square }. Then { $finish } to the target. Type who { $blocker } for a robot that can go there.
crossing-on-target = { CAP($robot) } { $way } to the target, with a blocker on { $blocker }.
    .terse = block { $blocker }: { $robot } { SPACED($way) } target
no-crossings = No crossing within a glance of { n-moves }. Try a move, and ask again.
    .terse = no crossing, move and ask again
crossings-other-robot = The target is for { $owner }, so { $robot } has no crossings. Type crossings alone, or reach { $robot }.
    .terse = the target is for { $owner }

# Questions in everyday words. language/plain_questions.py explains the lines.
questions-of-game =
    what|whats help: help
    how|what|whats time|seconds left: time
    how|what|whats time|seconds: time
    how|what|whats|which many|did|made|moved|my moves|move|moved: line
    whose|who turn|winning|leads: status
    what|whats score|status|bids: status
    where|how|what blocker|block need|put|place|help|should: crossings
    where cross|crosses: crossings
    what|whats|which|where|is|are|does walls|wall: walls
    who|what stop|stops|block|blocks <colour>: scan
    what|whats|which|who <direction>: walls
    what|whats|who next|beside|around|near <colour>|<square>|<target>: walls
    what|whats|which row: row
    what|whats|which column: column
    who|which|what can|could|gets|get|comes|goes|reaches|stops <square>|<target>: who
    how|can|could|does|will <square>|<target>: who
    how far <direction>:
    where|if|does|will <direction> <colour>|<move>|go|i:
    if stands|stood|were|was <square>: if
    where|how can|could one|1: scan
    where|how can|could two|2: reach
    where|how can|could here: reach
    where can|could|does|do|will|would: reach
    where stands|stand|standing: where
    how far: reach
    what|whats|which <colour> reach|go|move|do: reach
    what|whats <square>: square
    who <square> is|stands|standing: square
    what|whats target|goal: target
    what|whats <colour>: scan
    what|whats|how: help
    can|could|may:
idle-in-questions = a an i my me we can could do does will would get gets come comes goes going reach reaches move moves stop stops end land lie lies there robot robots square squares field fields on in mean means have has block standing stands anyone anybody any much work works
