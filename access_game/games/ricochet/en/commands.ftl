# Commands: their words, their help, and why they refuse.

title = Ricochet Robots
menu-players = Who plays? Type names with commas, such as anna, computer. Enter alone plays solo.
    .terse = who plays? names, or Enter

word-bid = bid bids
word-prove = prove proves
word-extend = extend
word-pause = pause
word-if = if imagine
word-undo = undo u
word-reset = reset rs
word-line = line ln
word-mark = mark mk
word-recall = recall rc
word-scan = scan sc
word-into = into in
word-time = time ti
word-turn = turn turns turning
word-chips = chips chip vortex
word-barriers = barriers barrier

now-bid = Bring the named robot to the target. Try moves such as red north east, then bid and prove.
now-prove = Your bid is due: type prove, or pass to give up.
help-rules =
    A robot slides until a wall or another robot stops it. Each slide is one move.
    Bring the named robot to the target. It must turn at least once on its way.
    Any robot may move, for instance to become a blocker.
    Bid your number of moves. The lowest bidder proves first, and wins the chip by arriving in exactly that number.
help-barriers =
    A barrier is a coloured diagonal. The robot of its colour passes through, and all others turn, within the same move.
    A rising barrier swaps north with east, and south with west.
    A falling barrier swaps north with west, and south with east.
    No move may end on a barrier.
help-turn =
    The robot that takes the target must turn on its way: it must have gone both north or south, and east or west, in this round.
    For example, red is on d3 and its target is f3, in the same row. Red east would end there, but is refused. Red north, south, east has a turn, and takes the target.
    A barrier that bends its path counts as a turn. Other robots need not turn. The house rule straight drops this rule.
straight-on = House rule in this game: the robot may go straight to the target, without a turn.
    .terse = no turn needed
help-blocker =
    A blocker is a robot that you move so that another robot stops against it.
    Its moves count like all others. To try one without moving it there, type if, its colour and a square.
help-chips =
    Each round turns up a chip, which names a target and the robot that must reach it. Any robot may take the vortex.
    Whoever proves the lowest bid wins the chip, and the most chips win the game.
help-bid = Says how many moves you need. Without a number it bids your solved line. You may lower it later. At a shared keyboard, add your name.
example-bid = bid 6
help-prove = Shows your solved line, or the moves typed after it. You must arrive in exactly the number you bid.
example-prove = prove red north east
help-pass = Declines to bid, stands by your bid, or gives up a proof. If everyone declines, another chip comes.
example-pass = pass
help-extend = Adds another period to the sand timer, up to ten times for each player.
example-extend = extend
help-pause = Stops the sand timer until you type continue. It also stops a head start, and computers wait too.
example-pause = pause
help-continue = Lets the sand run again after a pause. Without a pause, it steps through a solution.
example-continue = continue
help-move = Tries moves on your scratch board: a colour, then directions. A robot slides until something stops it. First letters are enough.
example-move = red north west
help-if = Imagines a robot on a square, to see what a blocker would do. Such a line cannot be bid.
example-if = if blue g1
help-undo = Takes back one trial move, or several.
example-undo = undo 2
help-reset = Takes back all trial moves.
example-reset = reset
help-line = Reads your trial moves so far.
example-line = line
help-mark = Bookmarks your trial moves under a name, for this round.
example-mark = mark one
help-recall = Returns to a bookmark.
example-recall = recall one
help-target = Tells which robot must go where, and the walls there. The robot must turn at least once on its way.
example-target = target
help-where = Tells where the robots are, or one of them, or the barriers.
example-where = where blue
help-scan = Tells where a robot would stop in each direction, from its own square or any other. A colour alone scans that robot, and scan all every robot.
example-scan = scan c1 blue
help-into = Tells the lanes from which a robot would stop on a square, at first the target. A side wall is where it can turn into the lane.
example-into = into f3
help-time = Tells the seconds left and the bids so far.
example-time = time

## A line with a question mark

would-bid = That would bid { n-moves } for { $name }.
    .terse = would bid { $moves } for { $name }
would-bid-first = That would bid { n-moves } for { $name }, and start the sand.
    .terse = would bid { $moves } for { $name }, start sand
would-pass = { $name } would pass, without a bid.
    .terse = { $name } would pass
would-stand = { $name } would stay at the bid of { n-moves }.
    .terse = { $name } would stay at { $moves }
would-give-up = { $name } would give up the proof, for good.
    .terse = { $name } would give up
would-slide = That would leave { $robots }, after { n-moves }.
    .terse = would leave { $robots }, move { $moves }
would-solve = That would reach the target in { n-moves }, and leave { $robots }.
    .terse = would solve in { $moves }, { $robots }
would-prove = These moves would count in the proof: { $line }.
    .terse = would count: { $line }

## Refusals

why-blocked = blocked by { $stopper }
    .terse = blocked, { $stopper }
why-circles = endless, in a circle of barriers
    .terse = endless circle
why-on-barrier = not allowed, as it would end on the barrier on { $square }
    .terse = ends on barrier { $square }
why-no-turn = not allowed, as the robot must turn before it takes the target
    .terse = must turn first
why-solved = too many, as the target is reached before it
    .terse = target reached before
slide-refused = { CAP($reason) }. { CAP($robot) } stays on { $square }.
    .terse = { $reason }, { $robot } { $square }
line-refused = No move made: { $robot } { $direction } from { $square } is { $reason }.
    .terse = none made, { $robot } { $direction } from { $square }, { $reason }
solved-already = The target is already reached, in { n-moves }. Type bid, undo or reset.
    .terse = already solved in { $moves }
which-robot = Which robot? Example: { $example }.
    .terse = which robot?
which-robot-counts = Which robot, { $asked } or { $last }? The move counts, so type the colour with it.
    .terse = { $asked } or { $last }? add the colour
beyond-the-bid = Not played, as the bid was { $moves }: { $line }.
    .terse = past the bid, not played: { $line }
would-queue = When the proof begins, these moves would count: { $line }.
    .terse = then would count: { $line }
prove-to-count = Type prove to make it count.
    .terse = now type prove
arrow-unclear = No move made: the arrow may mean east, or only part the moves. Type east, or a comma.
    .terse = arrow unclear, type east or a comma
which-direction = Where should { $robot } go? Add north, east, south or west.
    .terse = { $robot } which way? n e s w
no-standing = No robot can stop on { $square }.
    .terse = no stop on { $square }
square-taken = { CAP($robot) } is on { $square }. Choose a free square.
    .terse = { $square } taken by { $robot }
nothing-to-undo = There is no trial move to take back.
    .terse = nothing to undo
scratch-off = The scratch board is off in this game. Bid first; moves count when you prove.
    .terse = no scratch board, bid first
scratch-full = The scratch board holds { $most } moves. Type undo or reset.
proof-counts = You are proving, so moves count and stay. Go on, or type pass to give up.
    .terse = proving, go on or pass
bookmarks-full = You have { $most } bookmarks already. Use one of their names again.
no-bookmarks = You have no bookmark in this round. Make one with mark.
    .terse = no bookmarks
bookmark-unknown = There is no bookmark "{ $name }". You have { AND($names) }.
    .terse = no { $name }, only { $names }
not-your-seat = Refused: { $name } does not play at this keyboard.
    .terse = refused, not your seat
bid-not-lower-named = Refused: bids only go down, and { $name } has bid { $moves }. To say who bids, add the name.
    .terse = refused, { $name } has bid { $moves }
bid-not-own-line = The solved moves are on the scratch board of { $solver }. For { $name }, add the number of moves.
    .terse = solved by { $solver }, add a number
bid-how-many = How many moves? Type bid and a number, or solve it first.
    .terse = bid how many?
bid-imagined = A line with an imagined robot cannot be bid. Type reset, or bid a number.
    .terse = imagined line, bid a number
bid-range = Refused: a bid is from 1 to { $most } moves.
    .terse = refused, bid 1 to { $most }
bid-not-lower = Refused: bids only go down. Yours is { $moves }.
    .terse = refused, your bid is { $moves }
bidding-closed = Refused: bidding is over. { $name } must prove { n-moves }.
    .terse = too late, { $name } proves { $moves }
passed-already = { $name } has passed already.
    .terse = { $name } passed already
prove-needs-bid = There is nothing to prove yet. Solve it first, or type bid and a number.
    .terse = nothing to prove, bid first
lower-first = Your line has { n-moves }, but your bid is { $bid }. Type bid to lower it first.
    .terse = line { $moves }, bid { $bid }, bid again
line-is-not-bid = Your line has { n-moves }, but your bid is { $bid }. Type prove with other moves, or pass.
    .terse = line { $moves }, bid { $bid }, other moves or pass
extended-enough = Refused: you have extended { $count } times. Type pause to stop the sand.
    .terse = refused, no more, try pause
sand-already-paused = The sand is paused already. Type continue.
    .terse = paused already
sand-already-runs = The sand is not paused.
    .terse = not paused

## Setting up

faces-invalid = A board has four faces, one of each colour and each A to D, such as red-A,green-B,blue-C,yellow-D.
faces-without-barriers = Only D faces have barriers, so name one with --board, or leave out --barriers.
faces-disagree = The faces do not match the walls or barriers at { $square }; correct one, or give only the faces.
chips-range = { $option } takes a number from 1 to { $most }, or all.
wall-unreadable = "{ $value }" is not a wall; write a square and a side, such as "d16 e".
position-empty = A position needs at least one robot and a target.
position-silver-barrier = A barrier cannot be silver; use red, green, blue or yellow.
position-robot-missing = The target on { $square } is for { $robot }, so that robot must be on the board.
position-no-floor = { CAP($thing) } cannot be on { $square }, which is in the middle block.
position-shared = { CAP($first) } and { $second } cannot both be on { $square }.
a-robot = the { $robot } robot
a-barrier = a barrier
a-target = a target

phrases-of-game =
    i bid: bid
    it stops on: answer
    it stops at: answer
    more time: extend
    extend time: extend
    extend timer: extend
    extend the time: extend
    extend the timer: extend
    pause timer: pause
    pause the timer: pause
    continue timer: continue
    continue the timer: continue
    mark as: mark
    undo last move: undo
    undo the last move: undo
    back to start: reset
    start over: reset
    start again: reset
    where are the robots: where
    what if: if
    what happens if: if
    side wall: into
    what s: what is
    what is above: what is north
    what is below: what is south
    who is here: who
    who is playing: who
    who plays: who
    who is at the table: who
    game id: code id
    rules turn: help turn
    turn rule: help turn

# Alone on a line, these are nouns.
whole-lines-of-game =
    bids: status
    glance: help glance
    try again: retry
    try it again: retry
    try that again: retry
    retry puzzle: retry
    retry round: retry
    what did i miss: review
    what did i do wrong: review
    where did i go wrong: review
    rating: stats
    my rating: stats
    what is my rating: stats
    show me the solution: best

related-of-game =
    look peek: scan
    restart clear: reset
    clock sand seconds: time
    offer guess call 123: bid
    demonstrate submit: prove
    bookmark remember: mark
    path route: line
    range reachable: reach
    cross: crossings

# Everyday words and names that are made of a colour's letters and the letters of directions.
shorthand-lookalikes = ewe ewes gown gowns grow grown grows gwyn senses sew snows sos sown sows wes wows be ben gen gene genes gree gren grene grenn grew gwen new news re rene renew renews res sense sewn sews sin sine sinew sins we ye yen yes yew yews bo bon bow bows no non now own owns ron rows snow so son sons sow won wow yo yon
