# The board and the pieces on it.

n-steps = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
barricade = barricade
goal = goal
start-field = start field
you = you
at-home = { $count } at home
    .terse = { $count } home
exit = { $direction } { $square }
pawns-on = { $colour } { AND($squares) }
    .terse = { $colour } { SPACED($squares) }
barricade-on = barricade { $square }
barricades-on = { COUNT($squares) ->
        [1] barricade
       *[other] barricades
    } { AND($squares) }
    .terse = { COUNT($squares) ->
        [1] barricade
       *[other] barricades
    } { JOIN($squares, " ") }
goal-on = goal { $square }
no-pieces = no pieces

no-field = { $square } is not a field. Type row and a number for the fields of that row.
    .terse = { $square } no field
field-view = { $square }: { $things }. Paths { AND($exits) }. { n-steps } to go.
    .terse = { $square } { $things }, paths { SPACED($exits) }, { $steps } to go
    .full = { $square }: { $things }. Next to it: { $neighbours }. { n-steps } to the goal.
put-here = Type put { $square } to place the barricade there.
    .terse = put { $square } places it
strip = { CAP($things) }. Fields: { $fields }.
    .terse = { $things }, fields { JOIN($fields, " ") }
pawns = { CAP($colour) }: { $places }.
    .terse = { $colour } { $places }
barricade-list = Barricades: { $squares }.
    .terse = barricades { JOIN($squares, " ") }
no-barricades = No barricades.
    .terse = no barricades
board-intro = { $count } fields lead from the start fields { AND($starts) } in the south to the goal { $goal }. Fields that touch are joined.
    .terse = start { SPACED($starts) }, goal { $goal }
board-goal = Row { $row }: the goal, { $fields }.
    .terse = { $row }: goal { $fields }
board-path = Row { $row }: a path from { $fields }.
    .terse = { $row }: path { $fields }
board-links = Row { $row }: { COUNT($fields) ->
        [1] one way up, on
       *[other] ways up on
    } { AND($fields) }.
    .terse = { $row }: up { SPACED($fields) }
