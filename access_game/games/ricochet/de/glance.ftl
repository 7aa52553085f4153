# What a glance gives: walls, reach, who and crossings.

word-reach = reichweite
word-crossings = kreuzungen kreuzung kr
word-walls = mauern mauer wand wände
word-glance = blick blickweite

help-reach = Sagt, wo ein Roboter innerhalb deiner Blickweite halten kann, wenn die anderen stehen bleiben. Ohne Farbe ist der Roboter gemeint, der ins Ziel soll, und mit alle jeder.
example-reach = reichweite rot
help-who = Sagt zu einem Feld oder mehreren, welche Roboter innerhalb deiner Blickweite dort halten können und wie. Ohne Feld erfährst du, wer mitspielt.
example-who = wer g1
help-crossings = Sagt, wo ein Blocker den Roboter so stoppen würde, dass er innerhalb deiner Blickweite ins Ziel kommt. Die kürzesten Wege kommen zuerst.
example-crossings = kreuzungen
help-walls = Nennt die Mauern an einem Feld oder Roboter und für jede offene Seite, was dort als Nächstes kommt. Ohne Feld ist das Ziel gemeint.
example-walls = mauern f3
help-glance =
    Deine Blickweite ist die Zahl der Züge, die reichweite, wer und kreuzungen vorausschauen. Üblich sind 2, etwa so viel, wie Sehende mühelos erfassen.
    In einer neuen Partie kann jede Person eins, zwei oder drei bekommen, etwa mit revanche blick 3.

walls-at = { COUNT($sides) ->
        [0] Keine Mauern an
        [1] Mauer { FORM($sides, "side") } von
       *[other] Mauern { AND(FORM($sides, "side")) } von
    } { $square }.
    .terse = { $square } { walls.terse }
sights = Dann: { JOIN($sights, "; ") }.
    .terse = { $sights }
sights-from = Von { $square } aus: { JOIN($sights, "; ") }.
    .terse = ab { $square } { $sights }
sight = nach { FORM($side, "von") } frei bis { $last }, dahinter { $thing }
    .terse = { $side } bis { $last } dann { $thing }
sight-near = im { FORM($side, "von") } gleich { $thing }
    .terse = { $side } { $thing }
sight-fixed = { FORM($thing, "before") }

reach = { $moves ->
        [1] Ein Zug
        [2] Zwei Züge
       *[other] Drei Züge
    }: { $stops }.
    .terse = Zug { $moves }: { SPACED($stops) }
reach-stop = { $square }
    .full = { $square } mit { JOIN($way, " ") }
no-reach = Alle Richtungen sind blockiert.
    .terse = kein Zug möglich
target-in-reach = { $robot } kommt in { n-moves.dative } ins Ziel: { JOIN($way, " ") }.
    .terse = { $robot } ins Ziel: { SPACED($way) }

at-the-table = Am Tisch: { AND($names) }.
    .terse = am Tisch { $names }
who-can = { $robot } in { n-moves.dative }, { JOIN($way, " ") } bis { $square }.
    .terse = { $robot } { SPACED($way) } bis { $square }
who-stands = { $robot } steht auf { $square }.
    .terse = { $robot } steht auf { $square }
who-none = Kein Roboter kann in höchstens { n-moves.dative } auf { $square } halten.
    .terse = keiner nach { $square } bis Zug { $moves }
    .full = Kein Roboter kann in höchstens { n-moves.dative } auf { $square } halten. Tippe hinein { $square } für die Bahnen, die dort enden.
who-cannot = { $robot } kann in höchstens { n-moves.dative } nicht auf { $square } halten.
    .terse = { $robot } nicht nach { $square } bis Zug { $moves }
    .full = { $robot } kann in höchstens { n-moves.dative } nicht auf { $square } halten. Tippe hinein { $square } für die Bahnen, die dort enden.

crossing = Ein Blocker auf { $blocker } stoppt { $robot } auf { $square }, nach { JOIN($way, " ") }. Dann { JOIN($finish, " ") } ins Ziel.
    .terse = Blocker { $blocker }: { $robot } { SPACED($way) } { $square }, dann { SPACED($finish) }
    .full = Ein Blocker auf { $blocker } stoppt { $robot } auf { $square }, nach { JOIN($way, " ") }. Dann { JOIN($finish, " ") } ins Ziel. Mit wer { $blocker } erfährst du, welcher Roboter dorthin kommt.
crossing-on-target = Ein Blocker auf { $blocker } stoppt { $robot } im Ziel, nach { JOIN($way, " ") }.
    .terse = Blocker { $blocker }: { $robot } { SPACED($way) } Ziel
no-crossings = Keine Kreuzung bei einer Blickweite von { n-moves.dative }. Probiere einen Zug und frag dann noch einmal.
    .terse = keine Kreuzung, zieh und frag neu
crossings-other-robot = Das Ziel gilt für { $owner }, also hat { $robot } keine Kreuzungen. Tippe nur kreuzungen oder reichweite { $robot }.
    .terse = das Ziel gilt für { $owner }

# Questions in everyday words. language/plain_questions.py explains the lines.
questions-of-game =
    wo|wohin|wie|was blocker brauche|braucht|hilft|muss|soll|stelle|gehört: kreuzungen
    wo kreuzt: kreuzungen
    was|welche|welcher|wer <direction>: mauern
    was|welche|wo mauern|mauer|wände|wand: mauern
    was|welche reihe|zeile: reihe
    was|welche spalte: spalte
    wer|welcher|welche|was kann|können|kommt|kommen|erreicht|hält <square>|<target>: wer
    wie|kann|kommt|komme|erreicht <square>|<target>: wer
    wo|wohin|kann|kommt <direction> <colour>|ich:
    wohin: reichweite
    wo kann|kommt|hält|komme: reichweite
    wie weit: reichweite
    was|welche|kann <colour> erreicht|erreichen|ziehen|kann: reichweite
    was <square>: feld
    wer <square> steht|ist: feld
    was ziel: ziel
    wie|was zeit: zeit
    wie steht es: stand
    wie|was stand: stand
    was <colour>: schau
    was: hilfe
idle-in-questions = ich man wir mein ein eine einen kann können kommt komme kommen gelangt erreicht erreichen ziehen zieht fahren gehen geht hält halten steht stehen liegt liegen gibt befindet sich roboter feld felder in ins an zu hin überall bedeutet heißt macht viel noch hat blocken blockieren
