# What is heard on every turn, so each word counts.

word-auto = automatik automatisch
word-report = bericht
word-brief = kompakt
help-auto = Legt fest, was von selbst geschieht: an heißt würfeln und einen einzigen Zug ziehen, würfeln oder ziehen nur das eine, aus nichts davon.
example-auto = automatik aus
help-report = Mit kompakt werden ruhige Züge zusammengefasst, und Listen sind kurz. Mit alle hörst du jeden Zug. Schlagen, Hindernisse und Drohungen hörst du immer.
example-report = bericht alle
auto-on = Das Spiel würfelt für dich und zieht, wenn es nur einen Zug gibt.
    .terse = Automatik: würfeln und ziehen
auto-roll = Das Spiel würfelt für dich. Du ziehst immer selbst.
    .terse = Automatik: würfeln
auto-move = Du würfelst selbst. Gibt es nur einen Zug, zieht das Spiel.
    .terse = Automatik: ziehen
auto-off = Du würfelst und ziehst immer selbst.
    .terse = Automatik aus
report-brief = Ruhige Züge werden zusammengefasst.
    .terse = Bericht kompakt
report-all = Du hörst jeden Zug.
    .terse = Bericht: alle Züge
die-rolls-itself = Nach deinem ersten Wurf würfelt das Spiel für dich. Du hörst die besten Züge; für die übrigen tippe mehr.
    .terse = weitere Würfe automatisch
    .full = Nach deinem ersten Wurf würfelt das Spiel für dich. Mit automatik aus würfelst du selbst. Du hörst die besten Züge; für die übrigen tippe mehr.

rolled-some = { OPT($name, ": ") }{ pips }, { n-moves }.
    .terse = { OPT($name, " ") }Wurf { $roll }, { n-moves }
    .full = { OPT($name, ": ") }Du würfelst eine { $roll } und hast { n-moves.accusative }. Tippe eine Nummer, mehr für die übrigen, oder züge für Einzelheiten.
rolled-few = { OPT($name, ": ") }{ pips }.
    .terse = { rolled.terse }
    .full = { rolled.full }
rolled-to-enter = { OPT($name, ": ") }{ pips }, einsetzen oder passen.
    .terse = { OPT($name, " ") }Wurf { $roll }, einsetzen oder passen
    .full = { OPT($name, ": ") }Du würfelst eine { $roll } und hast { n-moves.accusative }. Tippe die Nummer eines Zugs, oder passe.
brief-from = { $end } von { FORM($origin, "von") }
brief-enter = { $end }, neu
    .terse = { $end } neu
brief-move = { $end }
brief-back = { $move }, zurück
brief-level = { $move }, seitwärts
only-move = { OPT($name, ": ") }{ pips }, nur { $origin } nach { $square }.
    .terse = { OPT($name, " ") }Wurf { $roll }, nur { $origin } nach { $square }
    .full = { OPT($name, ": ") }Du würfelst eine { $roll } und machst deinen einzigen Zug, von { $origin } nach { $square }.
only-entry = { OPT($name, ": ") }{ pips }, du setzt auf { $square } ein.
    .terse = { OPT($name, " ") }Wurf { $roll }, neu auf { $square }
    .full = { OPT($name, ": ") }Du würfelst eine { $roll } und machst deinen einzigen Zug, aus dem Haus nach { $square }.
own-step = { $colour } { $square }.
    .terse = { $colour } { $square }, noch { $steps }
    .full = { $colour } { $square }, noch { n-steps }.
own-capture-briefly = Du schlägst { $victim }.
    .terse = { own-capture.terse }
    .full = { own-capture }
own-barricade-briefly = { $square } genommen. Wohin damit?
    .terse = { own-barricade.terse }
    .full = { own-barricade.full }
own-placed-briefly = { $square }, { $relation }.
    .terse = { barricade-placed.terse }
    .full = { barricade-placed.full }
before = { $steps ->
        [one] direkt
       *[other] { $steps }
    } vor { $who }
    .terse = { $steps } vor { $who }
    .full = { ahead-of }

quiet-turns = { SENTENCES($parts) }
    .terse = { $parts }
arrivals = { $sides }
arrived = { $colour } { AND($squares) }
    .terse = { $colour } { SPACED($squares) }
    .full = { $colour } zieht nach { AND($squares) }
no-six = { $count ->
        [one] keine Sechs
       *[other] { $count } Würfe ohne Sechs
    }
no-move = { $count ->
        [one] kein Zug mit deiner { $roll }
       *[other] { $count } Würfe ohne Zug
    }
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
barricade-carried = { $colour } nimmt { $origin }, Hindernis { $square }{ OPT(", ", $relation) }.
    .terse = { $colour } nimmt { $origin }, Hindernis { $square }{ OPT(", ", $relation) }
    .full = { $colour } nimmt das Hindernis auf { $origin } und legt es auf { $square }{ OPT(", ", $relation) }.
threaten = { COUNT($colours) ->
        [1] bedroht
       *[other] bedrohen
    }
threatens = { AND($colours) } { threaten } { OPT($colour, " ") }{ AND($squares) }.
    .terse = { SPACED($colours) } { threaten } { OPT($colour, " ") }{ JOIN($squares, " ") }
threat-briefly = Gefahr: { OPT($colour, " ") }{ $squares }.
    .terse = Gefahr { OPT($colour, " ") }{ JOIN($squares, " ") }
    .full = { threatens } Tippe gefahr für die Würfe.
can-win = { $colour } kann mit einer { OR($rolls) } gewinnen.
    .terse = { $colour } kann mit { OR($rolls) } gewinnen
took-barricade = { $colour } nimmt das Hindernis auf { $square }.
    .terse = { $colour } nimmt Hindernis { $square }
