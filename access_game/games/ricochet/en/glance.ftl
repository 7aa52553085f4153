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
    Your glance is how many moves ahead reach, who and crossings look. It is 2, about what a sighted player sees without effort.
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
    .full = { $square } by { JOIN($way, " ") }
no-reach = No move in any direction.
    .terse = no move
target-in-reach = { CAP($robot) } takes the target in { n-moves }: { JOIN($way, " ") }.
    .terse = { $robot } to target: { SPACED($way) }

at-the-table = At the table: { AND($names) }.
    .terse = at the table { $names }
who-can = { CAP($robot) } in { n-moves }, { JOIN($way, " ") } to { $square }.
    .terse = { $robot } { SPACED($way) } to { $square }
who-stands = { CAP($robot) } stands on { $square }.
    .terse = { $robot } is on { $square }
who-none = No robot can stop on { $square } within { n-moves }.
    .terse = nobody to { $square } in { $moves }
    .full = No robot can stop on { $square } within { n-moves }. Type into { $square } for the lanes that end there.
who-cannot = { CAP($robot) } cannot stop on { $square } within { n-moves }.
    .terse = { $robot } not to { $square } in { $moves }
    .full = { CAP($robot) } cannot stop on { $square } within { n-moves }. Type into { $square } for the lanes that end there.

crossing = A blocker on { $blocker } stops { $robot } on { $square }, after { JOIN($way, " ") }. Then { JOIN($finish, " ") } to the target.
    .terse = block { $blocker }: { $robot } { SPACED($way) } { $square }, then { SPACED($finish) }
    .full = A blocker on { $blocker } stops { $robot } on { $square }, after { JOIN($way, " ") }. Then { JOIN($finish, " ") } to the target. Type who { $blocker } for a robot that can go there.
crossing-on-target = A blocker on { $blocker } stops { $robot } on the target, after { JOIN($way, " ") }.
    .terse = block { $blocker }: { $robot } { SPACED($way) } target
no-crossings = No crossing within a glance of { n-moves }. Try a move, and ask again.
    .terse = no crossing, move and ask again
crossings-other-robot = The target is for { $owner }, so { $robot } has no crossings. Type crossings alone, or reach { $robot }.
    .terse = the target is for { $owner }

# Questions in everyday words. language/plain_questions.py explains the lines.
questions-of-game =
    where|how|what blocker|block need|put|place|help|should: crossings
    where cross|crosses: crossings
    what|whats|which|who <direction>: walls
    what|whats|which|where walls|wall: walls
    what|whats|which row: row
    what|whats|which column: column
    who|which|what can|could|gets|get|comes|goes|reaches|stops <square>|<target>: who
    how|can|could|does|will <square>|<target>: who
    where|can|could|does|will <direction> <colour>|<move>|go|i:
    where can|could|does|do|will|would: reach
    how far: reach
    what|whats|which|can|could <colour> reach|go|move|do: reach
    what|whats <square>: square
    who <square> is|stands|standing: square
    what|whats target|goal: target
    what|whats time: time
    what|whats score|status: status
    what|whats <colour>: scan
    what|whats: help
idle-in-questions = a an i my me we can could do does will would get gets come comes goes going reach reaches move moves stop stops end land lie lies there robot robots square squares field fields on in next around near mean means have has block standing stands
