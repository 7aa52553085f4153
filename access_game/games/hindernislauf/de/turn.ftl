# Rolls, moves and the end of the race.

pips = { $roll ->
        [1] Eins
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
       *[6] Sechs
    }
plays = { $name } spielt { $colour }
    .terse = { $name } { LONG($colour) }
welcome = { $rules ->
       *[hindernislauf] Hindernislauf
        [classic] Hindernislauf nach klassischen Regeln
    }. { $sides }. Tippe jederzeit hilfe.
    .terse = Hindernislauf, { $sides }, siehe hilfe
opening-roll = { $name } würfelt { $roll }
    .terse = { $name } Wurf { $roll }
opening-won = { $rolls }. { $names } beginnt.
    .terse = { $rolls }, { $names } beginnt
opening-tie = { $rolls }. { AND($names) } würfeln noch einmal.
    .terse = Gleichstand, { $rolls }

your-turn = du bist dran
named-turn = { $name }, { $colour }
turn-of = { $name } ist mit { $colour } dran.
    .terse = { $name } dran, { $colour }
turn-roll = { CAP($who) }: würfeln.
    .terse = { $who }, würfeln
    .full = { CAP($who) }. Tippe würfeln.
turn-move = { CAP($who) }: Du hast eine { $roll }, wähle einen Zug.
    .terse = { $who }, Wurf { $roll }, wähle einen Zug
turn-put = { CAP($who) }: Lege das Hindernis.
    .terse = { $who }, lege Hindernis

rolled = { OPT($name, ": ") }{ pips }, { n-moves } möglich.
    .terse = { OPT($name, " ") }Wurf { $roll }, { n-moves }
    .full = { OPT($name, ": ") }Du würfelst eine { $roll } und hast { n-moves.accusative }. Tippe die Nummer eines Zugs.
rolled-may-pass = { OPT($name, ": ") }{ pips }, { n-moves } möglich, oder passe.
    .terse = { OPT($name, " ") }Wurf { $roll }, { n-moves } oder passe
    .full = { OPT($name, ": ") }Du würfelst eine { $roll } und hast { n-moves.accusative }. Tippe die Nummer eines Zugs, oder passe.
choice = { $number }: { $move }.
    .terse = { $number }: { $move }
choice-move = { $end }, von { $origin }, { $change }
    .terse = { $end } von { $origin } { $change }
    .full = { $end }, von { $origin }, { $change }, dann noch { n-steps }
choice-enter = { $end }, aus dem Haus
    .terse = { $end } aus dem Haus
    .full = { $end }, aus dem Haus, dann noch { n-steps }
end-goal = Sieg auf { $square }
end-capture = schlägt { $colour } { $square }
closer = { $count } näher
    .short = +{ $count }
farther = { $count } zurück
    .short = -{ $count }
level = nicht näher
    .short = +0
own-wait = { pips }. Zum Einsetzen brauchst du eine Sechs.
    .terse = Wurf { $roll }, keine Sechs
own-stuck = { pips }, und keine Figur kann ziehen.
    .terse = Wurf { $roll }, kein Zug

own-move = { $colour } { $square }, noch { n-steps }.
    .terse = { $colour } { $square }, noch { $steps }
own-entry = { $colour } setzt auf { $square } ein, noch { n-steps }.
    .terse = { $colour } neu auf { $square }, noch { $steps }
own-goal = { $colour } steht im Ziel, { $square }.
    .terse = { $colour } im Ziel { $square }
own-capture = Du schlägst { $victim } auf { $square }, noch { n-steps }.
    .terse = du schlägst { $victim } { $square }, noch { $steps }
own-barricade = Hindernis auf { $square } genommen, noch { n-steps }. Wohin damit?
    .terse = Hindernis { $square } genommen, wohin?
    .full = Hindernis auf { $square } genommen, noch { n-steps }. Tippe lege und ein Feld, oder lege, eine Zahl, vor, und eine Farbe.
barricade-placed = Hindernis { $square }{ OPT(", ", $relation) }.
    .terse = Hindernis { $square }{ OPT(", ", $relation) }
    .full = { $colour } legt das Hindernis auf { $square }{ OPT(", ", $relation) }.
barricade-parked = { $colour } legt das Hindernis auf { $square }.
    .terse = { $colour } legt Hindernis { $square }
moved = { $colour } würfelt { $roll }, von { $origin } nach { $square }.
    .terse = { $colour } Wurf { $roll }, { $origin } nach { $square }
    .full = { $colour } würfelt { $roll } und zieht von { $origin } nach { $square }, noch { n-steps }.
entered = { $colour } würfelt { $roll }, aus dem Haus nach { $square }.
    .terse = { $colour } Wurf { $roll }, Haus nach { $square }
    .full = { $colour } würfelt { $roll } und setzt auf { $square } ein, noch { n-steps }.
captured = { $colour } schlägt { $victim } auf { $square }.
    .terse = { $colour } schlägt { $victim } { $square }
captured-you = { $colour } schlägt dich auf { $square }.
    .terse = { $colour } schlägt dich { $square }
    .full = { $colour } schlägt dich auf { $square }, und deine Figur muss ins Haus.
passed = { $colour } passt.
    .terse = { $colour } passt
winner = { $name } gewinnt mit { $colour }.
    .terse = { $name } gewinnt
