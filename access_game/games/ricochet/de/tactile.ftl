# The board under the fingers.

legend-empty = leeres Feld
    .terse = leer
legend-wall = Mauer zwischen zwei Feldern
    .terse = Mauer
legend-wall-beside = zusätzlich bei einer Mauer im { FORM($side, "von") }, in Spalten im { FORM($turned, "von") }
    .terse = Mauer { $side }, in Spalten { $turned }
legend-wall-across = leer, mit Mauer im { FORM($side, "von") }
    .terse = Mauer { $side }
legend-walls-across = leer, mit Mauern im Norden und Süden
    .terse = Mauern { north } { south }
legend-robot = { FORM($robot, "der") } Roboter
    .terse = { LONG($robot) }
legend-target = Ziel
legend-middle = Mittelblock
    .terse = Mitte
legend-barrier = Barriere, { $slant }
    .terse = Barriere { $slant }
legend-hidden = Roboter, Ziel und Barrieren verdecken die Mauern im Norden und Süden ihres Feldes, und ein Roboter verdeckt das Ziel.
    .terse = Zeichen verdecken Mauern oben, unten

# The key of a drawing.
key-robot = { $robot }
key-wall = Mauer
key-barrier = { FORM($colour, "die") } Barriere
key-middle = Mitte

position-no-target = Es ist noch kein Chip aufgedeckt.
    .terse = noch kein Ziel
position-other-targets = Weitere Ziele: { $chips }.
    .terse = weitere Ziele: { $chips }
