# Positions in plain text. Each fact- entry must read back.

term-robot = robot robots
term-face = face faces board quarter quadrant quadrants
term-target = target goal t
term-printed = printed targets chips
term-wall = wall walls
term-barrier = barrier barriers
term-circle = circle
term-triangle = triangle
term-square = square
term-hexagon = hexagon
term-vortex = vortex any
term-rising = rising /
term-falling = falling \
term-north-west = northwest nw
term-north-east = northeast ne
term-south-east = southeast se
term-south-west = southwest sw
term-between = between
term-straight = straight
term-also-filler = stands stand sits starts has have must

example-position = red c5
example-term-robot = red c5
example-term-face = face north-west green A
example-term-target = target b13 yellow
example-robot-of = { $robot } c5
example-target-symbol = red circle
example-wall-between = wall between b2 and c2
example-term-printed = red circle e15
example-term-wall = wall d16 east
example-term-barrier = barrier e15 green rising

north-west = north-west
    .short = NW
north-east = north-east
    .short = NE
south-east = south-east
    .short = SE
south-west = south-west
    .short = SW

fact-face = face { $corner } { $face }
fact-target = target { JOIN($parts, " ") }
fact-printed = printed { JOIN($parts, " ") }
fact-wall = wall { $square } { $side }
fact-unbarred = no barriers
fact-barrier = barrier { $square } { $colour } { $slant }

ask-first-face = The { $corner } quarter? Name a target on it, such as red circle e15, or its face, such as green A.
    .terse = { $corner } quarter? a target, or its face
ask-face = The { $corner } quarter?
    .terse = { $corner } quarter?
ask-face-again = { $count } faces fit. Name another target in the { $corner }.
    .terse = another target in { $corner }?
ask-robot = { CAP($robot) } robot: which square?
    .terse = { LONG($robot) } robot where?
ask-robot-or-none = { CAP($robot) } robot? Type its square, or none.
    .terse = { LONG($robot) } robot? square or none
ask-target = Target? Type its square, or its colour and symbol.
    .terse = target? square, or colour and symbol
skipped-robot = No { $robot } robot.
    .terse = no { LONG($robot) }

lacks-face = The { $corner } quarter is missing; name the faces, as in "faces green A, blue A, red A, yellow A", or targets on them.
lacks-clue = { $count } faces fit the { $corner } quarter; name another target on it.
lacks-robot = The { $robot } robot is missing; add a line such as "{ $robot } c5".
lacks-target = The target is missing; add a line such as "target b13 yellow".
lacks-target-or-robot = If { $square } is the target, add the square of the { $robot } robot, as in "{ $robot } c5"; if not, add a line such as "target b13 yellow".
face-none = No face in the { $corner } fits { AND($clues) }; check colour and square, with row 1 in the south, or add the word robot if it is one.
    .terse = no face fits { $clues }
faces-same-colour = Two quarters would have the same colour mark, and a board has one of each.
    .terse = two faces of one colour
target-not-printed = These faces have no such { $target }; check it, or give only its square and colour.
    .terse = not on these faces: { $target }
target-needs-more = Without faces the target needs its square and colour, as in "target b13 yellow".
robot-twice = "{ $field }" names the { $robot } robot a second time; remove one of the two.
faces-disagree-on-wall = The faces have no wall between { $square } and { $neighbour }; correct or remove that wall, or list all walls in place of the faces.
    .terse = faces have no wall between { $square } and { $neighbour }
wall-not-between = { $square } and { $neighbour } are not side by side, so no wall can be between them.
    .terse = { $square } is not beside { $neighbour }
faces-have-more = The entry "{ $field }" lacks one that the faces have at { $place }; complete it, or give only the faces.

odd-target = The faces have no such target on { $square }.
    .terse = target { $square } not on the faces
odd-target-or-robot = The faces have no such target on { $square }. To move the robot instead, the answer is "{ $robot } robot { $square }"; undo takes back a wrong one.
    .terse = target not on the faces; to move: { $robot } robot { $square }
note-own-target = The faces have no such target on { $square }, so it was added there.
    .terse = target { $square } added to the faces
note-no-barriers = DriftingDroids has no barriers on its D faces, so this board has none.
    .terse = D faces without barriers
note-robots-absent = The targets of { AND($robots) } are left out, as this position lacks { COUNT($robots) ->
        [1] that robot
       *[other] those robots
    }.
    .terse = no robot or targets: { $robots }
note-chips-dropped = This board has fewer than { $goal } chips, so you play for all that it has.
    .terse = fewer than { $goal } chips, all count
