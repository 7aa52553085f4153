# The board and the pieces on it.

n-steps = { $steps ->
        [one] ein Schritt
       *[other] { $steps } Schritte
    }
    .accusative = { $steps ->
        [one] einen Schritt
       *[other] { $steps } Schritte
    }
    .dative = { $steps ->
        [one] einem Schritt
       *[other] { $steps } Schritten
    }
barricade = Hindernis
goal = Ziel
start-field = Startfeld
# This follows the word vor.
you = dir
at-home = { $count ->
        [one] eine
       *[other] { $count }
    } im Haus
    .short = { $count } im Haus
exit = { $direction } { $square }
pawns-on = { $colour } auf { AND($squares) }
    .terse = { $colour } { SPACED($squares) }
barricade-on = Hindernis { $square }
barricades-on = { COUNT($squares) ->
        [1] Hindernis
       *[other] Hindernisse
    } { AND($squares) }
    .terse = { COUNT($squares) ->
        [1] Hindernis
       *[other] Hindernisse
    } { JOIN($squares, " ") }
goal-on = Ziel { $square }
no-pieces = alles frei

no-field = { $square } ist kein Feld. Tippe reihe und eine Zahl für die Felder dieser Reihe.
    .terse = { $square } kein Feld
field-view = { $square }: { $things }. Weiter nach { AND($exits) }. Noch { n-steps }.
    .terse = { $square } { $things }, Wege { SPACED($exits) }, noch { $steps }
    .full = { $square }: { $things }. Daneben: { $neighbours }. Noch { n-steps } bis zum Ziel.
put-here = Tippe lege { $square }, um das Hindernis dorthin zu legen.
    .terse = zum Legen: lege { $square }
strip = { CAP($things) }. Felder: { $fields }.
    .terse = { $things }, Felder { JOIN($fields, " ") }
pawns = { $colour }: { $places }.
    .terse = { $colour } { $places }
barricade-list = Hindernisse: { $squares }.
    .terse = Hindernisse { JOIN($squares, " ") }
no-barricades = Keine Hindernisse.
    .terse = keine Hindernisse
board-intro = { $count } Felder führen von den Startfeldern { AND($starts) } im Süden zum Ziel { $goal }. Felder, die sich berühren, sind verbunden.
    .terse = Start { SPACED($starts) }, Ziel { $goal }
board-goal = Reihe { $row }: das Ziel, { $fields }.
    .terse = { $row }: Ziel { $fields }
board-path = Reihe { $row }: ein Weg von { $fields }.
    .terse = { $row }: Weg { $fields }
board-links = Reihe { $row }: { COUNT($fields) ->
        [1] ein Aufgang bei
       *[other] Aufgänge bei
    } { AND($fields) }.
    .terse = { $row }: hinauf { SPACED($fields) }
