# Rolls, moves and the end of the race.

pips = { $roll ->
        [1] One
        [2] Two
        [3] Three
        [4] Four
        [5] Five
       *[6] Six
    }
plays = { $name } plays { $colour }
    .terse = { $name } { LONG($colour) }
welcome = { $rules ->
       *[hindernislauf] Hindernislauf
        [classic] Hindernislauf by the classic rules
    }. { $sides }. Type help at any time.
    .terse = Hindernislauf, { $sides }, try help
opening-roll = { $name } rolled { $roll }
    .terse = { $name } roll { $roll }
opening-won = { $rolls }. { $names } begins.
    .terse = { $rolls }, { $names } begins
opening-tie = { $rolls }. { AND($names) } roll again.
    .terse = tie, { $rolls }

your-turn = your turn
named-turn = { $name }, { $colour }
turn-of = It is the turn of { $name }, { $colour }.
    .terse = turn of { $name }, { $colour }
turn-roll = { CAP($who) }: roll.
    .terse = { $who }, roll
    .full = { CAP($who) }. Type roll to throw the die.
turn-move = { CAP($who) }: you rolled { $roll }, choose a move.
    .terse = { $who }, roll { $roll }, choose a move
turn-put = { CAP($who) }: put the barricade.
    .terse = { $who }, put barricade

rolled = { OPT($name, ": ") }{ pips }, with { n-moves }.
    .terse = { OPT($name, " ") }roll { $roll }, { n-moves }
    .full = { OPT($name, ": ") }You rolled { $roll } and have { n-moves }. Type the number of one.
rolled-may-pass = { OPT($name, ": ") }{ pips }, with { n-moves }, or pass.
    .terse = { OPT($name, " ") }roll { $roll }, { n-moves } or pass
    .full = { OPT($name, ": ") }You rolled { $roll } and have { n-moves }. Type the number of one, or pass.
choice = { $number }: { $move }.
    .terse = { $number }: { $move }
choice-move = { $end }, from { $origin }, { $change }
    .terse = { $end } from { $origin } { $change }
    .full = { $end }, from { $origin }, { $change }, leaving { n-steps }
choice-enter = { $end }, from home
    .terse = { $end } from home
    .full = { $end }, from home, leaving { n-steps }
end-goal = win on { $square }
end-capture = hit { $colour } { $square }
closer = { $count } closer
    .short = +{ $count }
farther = { $count } back
    .short = -{ $count }
level = no closer
    .short = +0
own-wait = { pips }. You need a six to enter.
    .terse = roll { $roll }, need a six
own-stuck = { pips }, and no pawn can move.
    .terse = roll { $roll }, no move

own-move = { CAP($colour) } { $square }, { n-steps } to go.
    .terse = { $colour } { $square }, { $steps } to go
own-entry = { CAP($colour) } enters on { $square }, { n-steps } to go.
    .terse = { $colour } enters { $square }, { $steps } to go
own-goal = { CAP($colour) } is on the goal, { $square }.
    .terse = { $colour } on goal { $square }
own-capture = You hit { $victim } on { $square }, { n-steps } to go.
    .terse = hit { $victim } { $square }, { $steps } to go
own-barricade = Barricade taken on { $square }, { n-steps } to go. Put it where?
    .terse = took barricade { $square }, put where?
    .full = Barricade taken on { $square }, { n-steps } to go. Type put and a field, or put, a number, ahead of, and a colour.
barricade-placed = Barricade { $square }{ OPT(", ", $relation) }.
    .terse = barricade { $square }{ OPT(", ", $relation) }
    .full = { CAP($colour) } puts the barricade on { $square }{ OPT(", ", $relation) }.
barricade-parked = { CAP($colour) } puts the barricade on { $square }.
    .terse = { $colour } puts barricade { $square }
moved = { CAP($colour) } rolled { $roll }, { $origin } to { $square }.
    .terse = { $colour } rolled { $roll }, { $origin } to { $square }
    .full = { CAP($colour) } rolled { $roll } and moved from { $origin } to { $square }, with { n-steps } to go.
entered = { CAP($colour) } rolled { $roll }, home to { $square }.
    .terse = { $colour } rolled { $roll }, home to { $square }
    .full = { CAP($colour) } rolled { $roll } and entered a pawn on { $square }, with { n-steps } to go.
captured = { CAP($colour) } hits { $victim } on { $square }.
    .terse = { $colour } hits { $victim } { $square }
captured-you = { CAP($colour) } hits you on { $square }.
    .terse = { $colour } hits you { $square }
    .full = { CAP($colour) } hits you on { $square }, and your pawn goes home.
passed = { CAP($colour) } passes.
    .terse = { $colour } passes
winner = { $name } wins with { $colour }.
    .terse = { $name } wins
