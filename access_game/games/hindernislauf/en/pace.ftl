# What is heard on every turn, so each word counts.

word-auto = auto automatic
word-report = report
word-brief = brief
help-auto = Sets what happens by itself: on is rolling and playing an only move, roll or move is one of them, off is neither.
example-auto = auto off
help-report = With brief, quiet moves are summed up and lists are short. With all, every move is told. Hits, barricades and threats are always told.
example-report = report all
auto-on = The die rolls by itself, and an only move plays itself.
    .terse = auto roll and only move
auto-roll = The die rolls by itself. You make every move.
    .terse = auto roll
auto-move = You roll. An only move plays itself.
    .terse = auto only move
auto-off = You roll, and you make every move.
    .terse = auto off
report-brief = Quiet moves are summed up.
    .terse = report brief
report-all = Every move is told.
    .terse = report all
die-rolls-itself = After your first roll, the die rolls by itself. You hear the best moves; more gives the rest.
    .terse = later rolls are automatic
    .full = After your first roll, the die rolls by itself. Type auto off to stop that. You hear the best moves; type more for the rest.

rolled-some = { OPT($name, ": ") }{ pips }, { n-moves }.
    .terse = { OPT($name, " ") }roll { $roll }, { n-moves }
    .full = { OPT($name, ": ") }You rolled { $roll } and have { n-moves }. Type a number, more for the others, or moves for details.
rolled-few = { OPT($name, ": ") }{ pips }.
    .terse = { rolled.terse }
    .full = { rolled.full }
rolled-to-enter = { OPT($name, ": ") }{ pips }, enter or pass.
    .terse = { OPT($name, " ") }roll { $roll }, enter or pass
    .full = { OPT($name, ": ") }You rolled { $roll } and have { n-moves }. Type the number of one, or pass.
brief-from = { $end } from { $origin }
brief-enter = enter { $end }
brief-move = { $end }
brief-back = { $move }, back
brief-level = { $move }, sideways
only-move = { OPT($name, ": ") }{ pips }, only { $origin } to { $square }.
    .terse = { OPT($name, " ") }roll { $roll }, only { $origin } to { $square }
    .full = { OPT($name, ": ") }You rolled { $roll } and made your only move, from { $origin } to { $square }.
only-entry = { OPT($name, ": ") }{ pips }, you enter { $square }.
    .terse = { OPT($name, " ") }roll { $roll }, you enter { $square }
    .full = { OPT($name, ": ") }You rolled { $roll } and made your only move, from home to { $square }.
own-step = { CAP($colour) } { $square }.
    .terse = { $colour } { $square }, { $steps } to go
    .full = { CAP($colour) } { $square }, { n-steps } to go.
own-capture-briefly = You hit { $victim }.
    .terse = { own-capture.terse }
    .full = { own-capture }
own-barricade-briefly = Took { $square }. Put it where?
    .terse = { own-barricade.terse }
    .full = { own-barricade.full }
own-placed-briefly = { $square }, { $relation }.
    .terse = { barricade-placed.terse }
    .full = { barricade-placed.full }
before = { $steps } before { $who }
    .full = { ahead-of }

quiet-turns = { SENTENCES($parts) }
    .terse = { $parts }
arrivals = { $sides }
arrived = { $colour } { AND($squares) }
    .terse = { $colour } { SPACED($squares) }
    .full = { $colour } moves to { AND($squares) }
no-six = { $count ->
        [one] no six
       *[other] no six in { $count } rolls
    }
no-move = { $count ->
        [one] no move with your { $roll }
       *[other] no move in { $count } rolls
    }
wait-for-six = { AND($colours) } { COUNT($colours) ->
        [1] waits
       *[other] wait
    } for a six
    .terse = { SPACED($colours) } no six
stuck = { AND($colours) } cannot move
    .terse = { SPACED($colours) } no move
barricade-carried = { CAP($colour) } takes { $origin }, barricade { $square }{ OPT(", ", $relation) }.
    .terse = { $colour } takes { $origin }, barricade { $square }{ OPT(", ", $relation) }
    .full = { CAP($colour) } takes the barricade on { $origin } and puts it on { $square }{ OPT(", ", $relation) }.
threaten = { COUNT($colours) ->
        [1] threatens
       *[other] threaten
    }
threatens = { CAP(AND($colours)) } { threaten } { OPT($colour, " ") }{ AND($squares) }.
    .terse = { SPACED($colours) } { threaten } { OPT($colour, " ") }{ JOIN($squares, " ") }
threat-briefly = Threat: { OPT($colour, " ") }{ $squares }.
    .terse = threat { OPT($colour, " ") }{ JOIN($squares, " ") }
    .full = { threatens } Type threats for the rolls.
can-win = { CAP($colour) } can win with a { OR($rolls) }.
    .terse = { $colour } can win with { OR($rolls) }
took-barricade = { CAP($colour) } takes the barricade on { $square }.
    .terse = { $colour } takes barricade { $square }
