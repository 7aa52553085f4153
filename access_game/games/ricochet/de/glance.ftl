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
    .terse = in { $moves }: { SPACED($stops) }
reach-stop = { $square }
    .full = { $square } mit { JOIN($way, " dann ") }
reach-of-robot = { JOIN($parts, " ") }
    .terse = { JOIN($parts, "\u000A") }
reach-from = Stünde { $robot } auf { $square } statt auf { $own }:
    .terse = wenn { $robot } { $square }
no-reach = Alle Richtungen sind blockiert.
    .terse = kein Zug möglich
target-in-reach = { $robot } kommt in { n-moves.dative } ins Ziel: { $way }.
    .terse = { $robot } ins Ziel: { SPACED($way) }

at-the-table = Am Tisch: { AND($names) }.
    .terse = am Tisch { $names }
who-can = { $robot } in { n-moves.dative }: { $way } bis { $square }.
    .terse = { $robot } { SPACED($way) } bis { $square }
who-stands = { $robot } steht auf { $square }.
    .terse = { $robot } steht auf { $square }
who-none = Kein Roboter erreicht { $square } in { n-moves.dative }.{ OPT(" ", $advice) }
    .terse = keiner in { n-moves.dative } auf { $square }
    .full = Kein Roboter erreicht { $square } in { n-moves.dative }. Tippe hinein { $square } für die Bahnen, die dort enden.
who-cannot = { $robot } erreicht { $square } nicht in { n-moves.dative }.{ OPT(" ", $advice) }
    .terse = { $robot } nicht in { n-moves.dative } auf { $square }
    .full = { $robot } erreicht { $square } nicht in { n-moves.dative }. Tippe hinein { $square } für die Bahnen, die dort enden.
target-further = Längere Wege findest du mit hinein oder kreuzungen.

crossing = { $robot } { $way } bis { $square }, mit Blocker auf { $blocker }. Dann { $finish } ins Ziel.
    .terse = Blocker { $blocker }: { $robot } { SPACED($way) } { $square }, dann { SPACED($finish) }
    .full = { $robot } zieht { $way }, und ein Blocker auf { $blocker } stoppt ihn auf { $square }. Dann { $finish } ins Ziel. Mit wer { $blocker } erfährst du, welcher Roboter dorthin kommt.
crossing-on-target = { $robot } { $way } ins Ziel, mit Blocker auf { $blocker }.
    .terse = Blocker { $blocker }: { $robot } { SPACED($way) } Ziel
no-crossings = Keine Kreuzung bei einer Blickweite von { n-moves.dative }. Probiere einen Zug und frag dann noch einmal.
    .terse = keine Kreuzung, zieh und frag neu
crossings-other-robot = Das Ziel gilt für { $owner }, also hat { $robot } keine Kreuzungen. Tippe nur kreuzungen oder reichweite { $robot }.
    .terse = das Ziel gilt für { $owner }

# Questions in everyday words. language/plain_questions.py explains the lines.
questions-of-game =
    wie|was|wieviel zeit|sekunden: zeit
    wie|was|welche viele|habe|waren züge|gezogen: folge
    wer dran|führt|gewinnt: stand
    wie steht es: stand
    wie|was stand|gebote: stand
    wo|wohin|wie|was blocker brauche|braucht|hilft|muss|soll|stelle|gehört: kreuzungen
    wo kreuzt: kreuzungen
    was|welche|wo|gibt|ist|hat mauern|mauer|wände|wand: mauern
    wer|was stoppt|bremst|blockiert <colour>: schau
    was|welche|welcher|wer <direction>: mauern
    was|wer neben|um <colour>|<square>|<target>: mauern
    was|welche reihe|zeile: reihe
    was|welche spalte: spalte
    wer|welcher|welche|was kann|können|kommt|kommen|erreicht|hält <square>|<target>: wer
    wie|kann|kommt|komme|erreicht <square>|<target>: wer
    wie weit <direction>:
    wo|wohin|wenn|kommt <direction> <colour>|ich:
    wenn steht|stünde|wäre <square>: wenn
    wo|wohin kann|kommt|komme einem: schau
    wo|wohin kann|kommt|komme zwei|2 zügen: reichweite
    wo|wohin kann|kommt|komme hier aus: reichweite
    wo|wohin kann|kommt|komme hier: reichweite
    wohin: reichweite
    wo kann|kommt|hält|komme: reichweite
    wo steht|stehen|liegt|liegen|befindet: wo
    wie weit: reichweite
    was|welche <colour> erreicht|erreichen|ziehen|kann: reichweite
    was <square>: feld
    wer <square> steht|ist: feld
    was ziel: ziel
    was <colour>: schau
    was|wie: hilfe
    kann|darf:
idle-in-questions = ich man wir mein ein eine einen kann können kommt komme kommen gelangt erreicht erreichen ziehen zieht fahren fährt gehen geht hält halten steht stehen liegt liegen gibt befindet sich roboter feld felder in ins an zu hin überall bedeutet heißt macht viel noch hat habe blocken blockieren jemand irgendwer funktioniert
