# Positions in plain text. Each fact- entry must read back.

term-robot = roboter
term-face = teil teile brett viertel quadrant quadranten
term-target = ziel z
term-printed = aufgedruckt ziele
term-wall = mauer mauern wand wände
term-barrier = barriere barrieren
term-circle = kreis
term-triangle = dreieck
term-square = quadrat viereck
term-hexagon = sechseck
term-vortex = wirbel bunt
term-rising = steigend steigende
term-falling = fallend fallende
term-north-west = nordwest nordwesten
term-north-east = nordost nordosten
term-south-east = südost südosten
term-south-west = südwest südwesten
term-between = zwischen
term-straight = geradeaus
term-also-filler = steht stehen liegt liegen hat haben muss soll

example-position = rot c5
example-term-robot = rot c5
example-term-face = Teil Nordwest grün A
example-term-target = Ziel b13 gelb
example-robot-of = { $robot } c5
example-target-symbol = roter Kreis
example-wall-between = Mauer zwischen b2 und c2
example-term-printed = roter Kreis e15
example-term-wall = Mauer d16 Ost
example-term-barrier = Barriere e15 grün steigend

north-west = Nordwesten
    .short = NW
north-east = Nordosten
    .short = NO
south-east = Südosten
    .short = SO
south-west = Südwesten
    .short = SW

fact-face = Teil im { $corner } { $face }
    .terse = Teil { $corner } { $face }
fact-target = Ziel { JOIN($parts, " ") }
fact-printed = aufgedruckt { JOIN($parts, " ") }
fact-wall = Mauer { $square } { $side }
fact-unbarred = keine Barrieren
fact-barrier = Barriere { $square } { $colour } { $slant }

ask-first-face = Welches Teil liegt im { $corner }? Nenne ein Ziel darauf, etwa roter Kreis e15, oder seine Bezeichnung, etwa grün A.
    .terse = Teil im { $corner }? Ziel oder Bezeichnung
ask-face = Welches Teil liegt im { $corner }?
    .terse = Teil im { $corner }?
ask-face-again = Es passen { $count } Teile. Nenne noch ein Ziel im { $corner }.
    .terse = noch ein Ziel im { $corner }?
ask-robot = Wo steht der { FORM($robot, "die") } Roboter?
    .terse = wo steht { LONG($robot) }?
ask-robot-or-none = Wo steht der { FORM($robot, "die") } Roboter? Tippe sein Feld oder keiner, wenn er nicht mitspielt.
    .terse = wo steht { LONG($robot) }? ein Feld oder keiner
ask-target = Wo ist das Ziel? Tippe sein Feld oder seine Farbe und sein Symbol.
    .terse = Ziel? Feld oder Farbe und Symbol
skipped-robot = Kein { FORM($robot, "der") } Roboter.
    .terse = ohne { LONG($robot) }

lacks-face = Das Teil im { $corner } fehlt; nenne alle vier, etwa "Teile grün A, blau A, rot A, gelb A", oder Ziele darauf.
lacks-clue = Im { $corner } passen noch { $count } Teile; nenne ein weiteres Ziel dort.
lacks-robot = Der { FORM($robot, "die") } Roboter fehlt; ergänze eine Zeile wie "{ $robot } c5".
lacks-target = Das Ziel fehlt; ergänze eine Zeile wie "Ziel b13 gelb".
lacks-target-or-robot = Wenn { $square } das Ziel ist, fehlt der { FORM($robot, "die") } Roboter, etwa "{ $robot } c5"; sonst ergänze eine Zeile wie "Ziel b13 gelb".
face-none = Kein Teil im { $corner } passt zur Angabe { AND($clues) }; prüfe Farbe und Feld, Reihe 1 liegt im Süden, oder schreibe Roboter dazu, wenn es einer ist.
    .terse = kein Teil passt: { $clues }
faces-same-colour = Zwei Teile hätten dieselbe Farbmarke, ein Brett hat aber von jeder eines.
    .terse = zwei Teile einer Farbe
target-not-printed = Dieses Ziel gibt es auf den Teilen nicht: { $target }; prüfe das, oder nenne nur Feld und Farbe.
    .terse = nicht auf diesen Teilen: { $target }
target-needs-more = Ohne Teile braucht das Ziel Feld und Farbe, etwa "Ziel b13 gelb".
robot-twice = Mit "{ $field }" steht der { FORM($robot, "die") } Roboter doppelt da; entferne einen der beiden Einträge.
faces-disagree-on-wall = Die Teile haben zwischen { $square } und { $neighbour } keine Mauer; berichtige oder lösche sie, oder nenne statt der Teile alle Mauern.
    .terse = Teile ohne Mauer zwischen { $square } und { $neighbour }
wall-not-between = { $square } und { $neighbour } grenzen nicht aneinander, also kann zwischen ihnen keine Mauer stehen.
    .terse = { $square } grenzt nicht an { $neighbour }
faces-have-more = Im Eintrag "{ $field }" fehlt, was die Teile bei { $place } haben; ergänze ihn oder nenne nur die Teile.

odd-target = Die Teile haben auf { $square } kein solches Ziel.
    .terse = Ziel { $square } nicht auf den Teilen
odd-target-or-robot = Die Teile haben auf { $square } kein solches Ziel. Wenn du den Roboter versetzen willst, lautet die Angabe "Roboter { $robot } { $square }"; eine falsche löschst du mit zurück.
    .terse = Ziel nicht auf den Teilen; versetzen: Roboter { $robot } { $square }
note-own-target = Die Teile haben auf { $square } kein solches Ziel; es wurde dort ergänzt.
    .terse = Ziel { $square } ergänzt
note-no-barriers = In DriftingDroids haben die D-Teile keine Barrieren, also hat auch dieses Brett keine.
    .terse = D-Teile ohne Barrieren
note-robots-absent = Die Ziele für { AND($robots) } entfallen, denn { COUNT($robots) ->
        [1] dieser Roboter fehlt
       *[other] diese Roboter fehlen
    } in der Stellung.
    .terse = ohne Roboter und Ziele: { $robots }
note-chips-dropped = Für ein Spiel bis { $goal } hat dieses Brett zu wenige Chips, also wird um alle gespielt.
    .terse = zu wenige Chips, es geht um alle
