# What happens in a game: the start, the moves and the end.

welcome = { $rules ->
       *[hindernislauf] Hindernislauf nach den üblichen Regeln: Zum Einsetzen braucht man eine Sechs.
        [classic] Hindernislauf nach den klassischen Malefiz-Regeln: Man setzt mit jedem Wurf ein.
    }{ OPT(" ", $offer) }
    .terse = Hindernislauf, { $rules ->
       *[hindernislauf] übliche Regeln
        [classic] klassische Regeln
    }{ OPT(", ", $offer) }
offer-classic = Für die klassischen Malefiz-Regeln tippe revanche klassisch oder starte mit --rules klassisch.
    .terse = für Malefiz tippe revanche klassisch
plays = { $name } spielt { $colour }
    .terse = { $name } { LONG($colour) }
who-plays = { $sides }. Du kannst jederzeit hilfe tippen.
    .terse = { $sides }, siehe hilfe
opening = Wer beginnt, wird ausgewürfelt: { $rolls }. { OPT(SENTENCES($again), " ") }{ $outcome }.
    .terse = ausgewürfelt: { $rolls }, { OPT($again, ", ") }{ $outcome }
opening-roll = { $name } hat eine { $roll }
    .terse = { $colour } { $roll }
opening-again = im Stechen: { $rolls }
    .terse = dann { $rolls }
opening-won = { $names } beginnt
opening-tie = { AND($names) } würfeln noch einmal

your-turn = du bist dran
named-turn = { $name }, { $colour }
turn-of = { $name } ist mit { $colour } dran.
    .terse = { $name } ist dran, { $colour }
turn-roll = { CAP($who) }: würfeln.
    .terse = { $who }, würfeln
    .full = { CAP($who) }. Tippe würfeln.
turn-move = { CAP($who) }: Du hast eine { $roll }, wähle einen Zug.
    .terse = { $who }, Wurf { $roll }, wähle einen Zug
turn-put = { CAP($who) }: Lege das Hindernis.
    .terse = { $who }, lege das Hindernis

## A move is one sentence, made of its deeds. Terse text names the listener by colour too.

you-as-subject = du
you-as-victim = dich
does = { CAP($who) } { AND($deeds) }.
    .terse = { $colour } { $deeds }
moved = { does }
    .terse = { $colour } { JOIN($deeds, " ") }
    .full = { CAP($who) } { AND($all_deeds) }.{ OPT(" ", $left) }
left-to-go = Die Figur hat noch { n-steps.accusative } vor sich.
rolls = { $you ->
        [yes] würfelst
       *[no] würfelt
    } eine { $roll }
    .terse = Wurf { $roll }, nur
goes = { $you ->
        [yes] ziehst
       *[no] zieht
    } von { $origin } nach { $square }
    .terse = { play-move }
    .short = { play-move.short }
must-go = { $you ->
        [yes] musst
       *[no] muss
    } von { $origin } nach { $square } ziehen
    .terse = { play-move }
    .short = { play-move.short }
enters = setzt auf { $square } ein
    .terse = neu auf { $square }
    .short = neu { $square }
must-enter = { $you ->
        [yes] musst
       *[no] muss
    } auf { $square } einsetzen
    .terse = { enters.terse }
    .short = { enters.short }
hits = { $you ->
        [yes] schlägst
       *[no] schlägt
    } { $victim }
    .terse = schlägt { $victim }
takes = { $you ->
        [yes] nimmst
       *[no] nimmt
    } das Hindernis
    .terse = nimmt Hindernis
takes-to-put = { takes }
    .terse = Hindernis
reaches-goal = { $you ->
        [yes] erreichst
       *[no] erreicht
    } das Ziel
    .terse = im Ziel
put-verb = { $you ->
        [yes] legst
       *[no] legt
    }
puts-it = { put-verb } es auf { $square }{ OPT(", ", $relation) }
    .terse = nach { $square }
puts = { put-verb } das Hindernis auf { $square }{ OPT(", ", $relation) }
    .terse = Hindernis nach { $square }
passes = passt
winner = { $name } gewinnt mit { $colour }.
    .terse = { $name } gewinnt

## Turns that share a line

quiet-turns = { SENTENCES($parts) }
    .terse = { $parts }
no-six = { $who } { rolls }, { $you ->
        [yes] brauchst
       *[no] braucht
    } zum Einsetzen aber eine Sechs
    .terse = { $colour } Wurf { $roll }, keine Sechs
no-move = { $who } { rolls } und { $you ->
        [yes] kannst
       *[no] kann
    } nicht ziehen
    .terse = { $colour } Wurf { $roll }, kein Zug
you-wait = { $count ->
        [one] du würfelst eine { $roll }, leider keine Sechs
       *[other] du hast in { $count } Würfen keine Sechs
    }
    .terse = { $colour } keine Sechs
you-are-stuck = { $count ->
        [one] du würfelst eine { $roll } und kannst nicht ziehen
       *[other] du kannst in { $count } Würfen nicht ziehen
    }
    .terse = { $colour } kein Zug
wait-for-six = { AND($colours) } { COUNT($colours) ->
        [1] wartet
       *[other] warten
    } auf eine Sechs
    .terse = { SPACED($colours) } keine Sechs
stuck = { AND($colours) } { COUNT($colours) ->
        [1] kann
       *[other] können
    } nicht ziehen
    .terse = { SPACED($colours) } kein Zug
arrivals = { CAP($parts) }.
    .terse = { $parts }
arrived = { $colour } nach { $square }
arrived-from-home = { $colour } setzt auf { $square } ein
    .terse = { $colour } { enters.terse }
    .short = { $colour } { enters.short }
