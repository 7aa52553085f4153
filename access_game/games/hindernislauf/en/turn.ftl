# What happens in a game: the start, the moves and the end.

welcome = { $rules ->
       *[hindernislauf] Hindernislauf by the usual rules: a pawn enters with a six.
        [classic] Hindernislauf by the classic rules of Malefiz: a pawn enters with any roll.
    }{ OPT(" ", $offer) }
    .terse = Hindernislauf, { $rules ->
       *[hindernislauf] usual rules
        [classic] classic rules
    }{ OPT(", ", $offer) }
offer-classic = For the classic rules of Malefiz, type rematch classic, or start with --rules classic.
    .terse = for Malefiz rules type rematch classic
plays = { $name } plays { $colour }
    .terse = { $name } { LONG($colour) }
who-plays = { $sides }. Type help at any time.
    .terse = { $sides }, try help
opening = For the start, { $rolls }. { OPT(SENTENCES($again), " ") }{ $outcome }.
    .terse = opening rolls { $rolls }, { OPT($again, ", ") }{ $outcome }
opening-roll = { $name } rolls { $roll }
    .terse = { $colour } { $roll }
opening-again = then { $rolls }
opening-won = { $names } begins
opening-tie = { AND($names) } roll again

your-turn = your turn
named-turn = { $name }, { $colour }
turn-of = It is { $name }'s turn, with { $colour }.
    .terse = turn of { $name }, { $colour }
turn-roll = { CAP($who) }: roll.
    .terse = { $who }, roll
    .full = { CAP($who) }. Type roll to throw the die.
turn-move = { CAP($who) }: you rolled { $roll }, choose a move.
    .terse = { $who }, roll { $roll }, choose a move
turn-put = { CAP($who) }: put the barricade.
    .terse = { $who }, put barricade

## A move is one sentence, made of its deeds. Terse text names the listener by colour too.

you-as-subject = you
you-as-victim = you
does = { CAP($who) } { AND($deeds) }.
    .terse = { $colour } { $deeds }
moved = { does }
    .terse = { $colour } { JOIN($deeds, " ") }
    .full = { CAP($who) } { AND($all_deeds) }.{ OPT(" ", $left) }
left-to-go = That pawn has { n-steps } to go.
rolls = { $you ->
        [yes] roll
       *[no] rolls
    } { $roll }
    .terse = rolls { $roll }, only
goes = { $you ->
        [yes] move
       *[no] moves
    } from { $origin } to { $square }
    .terse = { play-move }
    .short = { play-move.short }
must-go = must move from { $origin } to { $square }
    .terse = { play-move }
    .short = { play-move.short }
enters = { $you ->
        [yes] enter
       *[no] enters
    } on { $square }
    .terse = enters { $square }
    .short = new { $square }
must-enter = must enter on { $square }
    .terse = { enters.terse }
    .short = { enters.short }
hits = { $you ->
        [yes] hit
       *[no] hits
    } { $victim }
    .terse = hits { $victim }
takes = { $you ->
        [yes] take
       *[no] takes
    } the barricade
    .terse = takes barricade
takes-to-put = { takes }
    .terse = barricade
reaches-goal = { $you ->
        [yes] reach
       *[no] reaches
    } the goal
    .terse = goal
put-verb = { $you ->
        [yes] put
       *[no] puts
    }
puts-it = { put-verb } it on { $square }{ OPT(", ", $relation) }
    .terse = to { $square }
puts = { put-verb } the barricade on { $square }{ OPT(", ", $relation) }
    .terse = barricade to { $square }
passes = { $you ->
        [yes] pass
       *[no] passes
    }
    .terse = passes
winner = { $name } wins with { $colour }.
    .terse = { $name } wins

## Turns that share a line

quiet-turns = { SENTENCES($parts) }
    .terse = { $parts }
no-six = { $who } { rolls }, but { $you ->
        [yes] need
       *[no] needs
    } a six to enter
    .terse = { $colour } rolls { $roll }, no six
no-move = { $who } { rolls } and cannot move
    .terse = { $colour } rolls { $roll }, no move
you-wait = { $count ->
        [one] you roll { $roll }, but need a six
       *[other] you roll { $count } times without a six
    }
    .terse = { $colour } no six
you-are-stuck = { $count ->
        [one] you roll { $roll } and cannot move
       *[other] you roll { $count } times and cannot move
    }
    .terse = { $colour } no move
wait-for-six = { AND($colours) } { COUNT($colours) ->
        [1] waits
       *[other] wait
    } for a six
    .terse = { SPACED($colours) } no six
stuck = { AND($colours) } cannot move
    .terse = { SPACED($colours) } no move
arrivals = { CAP($parts) }.
    .terse = { $parts }
arrived = { $colour } to { $square }
arrived-from-home = { $colour } enters on { $square }
    .terse = { $colour } enters { $square }
    .short = { $colour } new { $square }
