# The board, and moves on it.

# These three follow the word durch.
wall = eine Mauer
    .before = Mauer
    .terse = Mauer
edge = den Rand
    .before = Rand
    .terse = Rand
middle-block = den Mittelblock
    .before = Mittelblock
    .terse = Mitte
circle = Kreis
    .article = der
triangle = Dreieck
    .article = das
square = Quadrat
    .article = das
hexagon = Sechseck
    .article = das
vortex = Wirbel
any-robot = irgendein Roboter
    .terse = beliebig
    .accusative = jeden Roboter
target-word = Ziel
target-needs-turn = Ziel, aber erst nach dem Abbiegen
    .terse = Ziel, erst abbiegen
# A slant is told by what it does to a robot that goes north.
rising = steigend
    .full = steigend nach Nordosten, lenkt von Süden kommende Roboter nach Osten
falling = fallend
    .full = fallend nach Südosten, lenkt von Süden kommende Roboter nach Westen

robot-on = { $robot } { $square }
chip = { FORM($symbol, "article") ->
        [der] { FORM($colour, "der") } { $symbol }
        [das] { FORM($colour, "das") } { $symbol }
       *[other] Ziel { $colour }{ OPT(" ", $symbol) }
    }
chip-on = { $chip } { $square }
the-target = Ziel für { FORM($robot, "accusative") }
    .terse = Ziel für { $robot }
target-on = Ziel { $square }
barrier = { FORM($colour, "die") } Barriere { $square } { $slant }
barrier-here = { FORM($colour, "die") } Barriere { $slant }
middle-on = Mittelblock { AND($squares) }
    .terse = Mitte { SPACED($squares) }
walls = { COUNT($sides) ->
        [0] keine Mauern
        [1] Mauer im { FORM($sides, "von") }
       *[other] Mauern im { AND(FORM($sides, "von")) }
    }
    .terse = { COUNT($sides) ->
        [0] keine Mauern
        [1] Mauer { $sides }
       *[other] Mauern { SPACED($sides) }
    }
walls-of = { FORM($side, "side") } von { AND($squares) }
    .short = { $side } von { SPACED($squares) }
walls-along = { $count ->
        [0] keine Mauern
        [1] Mauer { $groups }
       *[other] Mauern { JOIN($groups, "; ") }
    }

target = { CAP($robot) } nach { $square }, { $walls }.
    .terse = { LONG($robot) } nach { $square }, { $walls }
    .full = { CAP($robot) } muss nach { $square }{ OPT(", ", $chip) }, { $walls }. Der Befehl hinein nennt die Bahnen, die dort enden.
robots = { $robots }.
    .terse = { $robots }
    .full = { $robots }. Tippe eine Farbe, um zu erfahren, wohin dieser Roboter ziehen kann.
robots-on-scratch = { $robots }, auf deinem Probebrett.
    .terse = { $robots }, zur Probe
    .full = { $robots }, auf deinem Probebrett. Mit anfang nimmst du alle Probezüge zurück.
has-barriers = Barrieren liegen auf { AND($squares) }. Tippe barrieren oder hilfe barrieren.
    .terse = Barrieren { SPACED($squares) }
no-barriers = Dieses Brett hat keine Barrieren.
    .terse = keine Barrieren
square-middle = { $square } liegt im Mittelblock, dorthin kommt kein Roboter.
    .terse = { $square } Mittelblock
square-view = { $square }: { $things }, { $walls }.
    .terse = { $square } { $things }, { $walls }
    .full = { $square }: { $things }, { $walls }{ OPT(", Rand im ", AND(FORM($edges, "von"))) }. Tippe schau { $square } für die Züge von dort.
strip = { CAP($walls) }.{ OPT(" ", CAP($things), ".") }
    .terse = { $walls }{ OPT(", ", $things) }
face = { LONG($colour) } { $letter }
board-intro = 16 mal 16 Felder, Reihe 1 liegt im Süden, Spalte a im Westen.{ OPT(" Teile: ", $faces, ".") }
    .terse = 16 mal 16, a1 im Südwesten{ OPT(", Teile ", $faces) }
board-row = Reihe { $row }: { $walls }.{ OPT(" ", CAP($things), ".") }
    .terse = { $row }: { $walls }{ OPT(", ", $things) }

scan = { $stops }.{ OPT(" ", CAP($lifted), ".") }
    .terse = { SPACED($stops) }{ OPT(", ", $lifted) }
    .full = { SENTENCES($details) }{ OPT(" ", CAP($lifted), ".") }
scan-boxed-in = Alle Richtungen sind blockiert.{ OPT(" ", CAP($lifted), ".") }
    .terse = kein Zug möglich{ OPT(", ", $lifted) }
    .full = { SENTENCES($details) }{ OPT(" ", CAP($lifted), ".") }
scan-named = { $robot } { $square }: { $stops }.
    .terse = { $robot } { $square }: { SPACED($stops) }
    .full = { $robot } { $square }. { SENTENCES($details) }
scan-named-boxed-in = { $robot } { $square }: Alle Richtungen sind blockiert.
    .terse = { $robot } { $square }: kein Zug möglich
lifted = { $robot } von { $square } abgehoben
    .terse = { $robot } abgehoben
    .full = das gilt für { $robot }, in Gedanken von { $square } abgehoben und so sich selbst nicht im Weg
scan-stop = { $direction } { $square }{ OPT(" ", $target) }{ OPT(" vor ", $robot) }{ OPT(" über Barriere ", AND($bends)) }
    .terse = { $direction } { $square }{ OPT(" ", $target) }{ OPT(" ", $robot) }{ OPT(" über ", SPACED($bends)) }
    .full = { $direction } { $square }{ OPT(", das ", $target) }, { $distance ->
        [one] ein Feld
       *[other] { $distance } Felder
    }{ OPT(", abgelenkt auf ", AND($bends)) }, gestoppt durch { $stopper }
scan-barred = { $direction } gesperrt durch die Barriere auf { $square }
    .terse = { $direction } gesperrt { $square }
scan-blocked = { $direction } { $reason }
lane = Von { FORM($side, "von") }: { $span }{ OPT(", ", $notes) }.
    .short = von { $side } { $span }{ OPT(", ", $notes) }
lane-bent = Davor von { FORM($side, "von") } in die Barriere auf { $bend }: { $span }{ OPT(", ", $notes) }.
    .short = über { $bend } von { $side } { $span }{ OPT(", ", $notes) }
lane-shut = Von { FORM($side, "von") }: versperrt durch { $robot } auf { $square }.
    .short = von { $side } versperrt, { $robot } { $square }
lane-no-room = nur über eine Barriere
lane-side-walls = { COUNT($squares) ->
        [1] Seitenmauer
       *[other] Seitenmauern
    } bei { AND($squares) }
    .terse = { COUNT($squares) ->
        [1] Seitenmauer
       *[other] Seitenmauern
    } { SPACED($squares) }
lane-side-robot = { $robot } neben { $square }
lane-ends-at = dahinter { $robot } { $square }
    .terse = dann { $robot } { $square }
into-needs-blocker = Auf { $square } kann ein Roboter nur halten, wenn daneben ein Blocker steht.
    .terse = { $square } braucht einen Blocker
into-shut = Nach { $square } führt gerade keine Bahn.
    .terse = keine Bahn nach { $square }

arrival = { $robot } { $square }{ OPT(" über ", AND($via)) }{ OPT(", abgelenkt auf ", AND($bends)) }
    .terse = { $robot } { $square }
    .full = { $robot } { $square }{ OPT(" über ", AND($via)) }{ OPT(", abgelenkt auf ", AND($bends)) }, gestoppt durch { $stopper }
moved = { $arrival }, Zug { $number }{ OPT(" von ", $bid) }.
    .terse = { $arrival }, Zug { $number }{ OPT(" von ", $bid) }
solved = Gelöst in { n-moves.dative }. { $arrival }.
    .terse = gelöst in { $moves }, { $arrival }
    .full = Gelöst in { n-moves.dative }. { $arrival }. Tippe biete und danach zeige.
solved-shown = Gelöst in { n-moves.dative }. { $arrival }.
    .terse = gelöst in { $moves }, { $arrival }
solved-imagined = Im Ziel nach { n-moves.dative }, aber nur in Gedanken. { $arrival }.
    .terse = gedacht, Ziel in { $moves }, { $arrival }
    .full = Im Ziel nach { n-moves.dative }. { $arrival }. Ein gedachter Roboter zählt beim Bieten nicht. Tippe anfang und zieh ihn wirklich dorthin.
imagined = In Gedanken: { $robot } auf { $square }.
    .terse = wenn { $robot } { $square }
    .full = In Gedanken: { $robot } auf { $square }. Beim Bieten zählt das nicht. Mit zurück hebst du es auf.
undone = Zurückgenommen. Jetzt wieder { $robots }, { $number ->
        [0] noch kein Zug
       *[other] nach Zug { $number }
    }.
    .terse = zurück, { $robots }, Zug { $number }
was-reset = Wieder am Anfang. { $robots }.
    .terse = Anfang, { $robots }
line-part = { $robot } { JOIN($directions, " ") }
line-imagined = wenn { $robot } { $square }
line = { CAP(n-moves) }: { $line }.
    .terse = { $moves }: { $line }
line-empty = Noch keine Züge.
    .terse = noch keine Züge
solution = Gelöst in { n-moves.dative }: { $line }.
    .terse = gelöst in { $moves }: { $line }
marked = Gemerkt als { $name }, nach { n-moves.dative }.
    .terse = als { $name } gemerkt, Zug { $moves }
    .full = Gemerkt als { $name }, nach { n-moves.dative }. Tippe hole { $name }, um hierher zurückzukehren.
recalled = Wieder bei { $name }, nach { n-moves.dative }. { $robots }.
    .terse = { $name }, Zug { $moves }, { $robots }
unsolvable = Es gibt keine Lösung.
    .terse = keine Lösung
search-limit = Keine Lösung in höchstens { n-moves.dative }; die Suche ist an ihre Grenze gestoßen.
    .terse = Suchgrenze, keine Lösung bis Zug { $moves }
