# Hints, solutions and puzzles.

word-hint = tipp hinweis
word-best = lösung beste
word-other = andere weitere
word-code = code kode
word-id = id kennung
word-length = länge
word-robots = roboter
word-blocker = blocker ein-blocker
word-daily = heute täglich tagesrätsel

help-hint = Gibt den nächsten Tipp zur Stellung auf deinem Probebrett: zuerst die ungefähre Zahl der Züge, dann länge, roboter, blocker, zug, alles. Mit einem dieser Wörter wählst du den Tipp selbst. Alle am Tisch bekommen ihn mit.
example-hint = tipp zug
help-best = Erklärt eine kürzeste Lösung der letzten Runde und sagt, ob es weitere gibt. Mit lösung alle bekommst du die Liste, mit einer Zahl die Erklärung dazu.
example-best = lösung
help-next = Geht eine Lösung Zug für Zug durch, nach dem Befehl lösung oder nach dem letzten Tipp.
example-next = nächster Zug
help-code = Nennt den Code für die Stellung dieser Runde. Mit access-game puzzle und dem Code können andere sie nachspielen. "code id" nennt die Spiel-ID für DriftingDroids.
example-code = code

## Hints

hint-label = Tipp
hint-label-named = Tipp für { $name }
    .terse = Tipp { $name }
hint-label-scratch = Tipp zu den Probezügen von { $name }
    .terse = Tipp { $name }, Probebrett
hint-rough = { $label }: Es sind { $least } bis { $most } Züge.
    .terse = { $label }: { $least } bis { $most } Züge
    .full = { $label }: Die kürzeste Lösung hat { $least } bis { $most } Züge. Der nächste Tipp nennt die genaue Zahl.
hint-rough-to-go = { $label }: noch { $least } bis { $most } Züge.
    .terse = { $label }: noch { $least } bis { $most }
hint-length = { $label }: Es geht in { n-moves.dative }.
    .terse = { $label }: { n-moves }
    .full = { $label }: Die kürzeste Lösung hat { n-moves.accusative }. Der nächste Tipp nennt die Roboter, die ziehen.
hint-length-left = { $label }: noch { n-moves }, insgesamt { $total }.
    .terse = { $label }: noch { $moves }, gesamt { $total }
    .full = { $label }: vom Probebrett aus noch { n-moves }, insgesamt { $total }. Der nächste Tipp nennt die Roboter, die ziehen.
hint-detour = Vom Anfang aus geht es in { n-moves.dative }.
    .terse = vom Anfang aus { $moves }
    .full = Vom Anfang aus geht es in { n-moves.dative }. Mit anfang kommst du dorthin zurück.
hint-robots = { $label }: { COUNT($robots) ->
        [1] Nur { $robots } zieht
       *[other] { AND($robots) } ziehen
    }.
    .terse = { $label }: { COUNT($robots) ->
        [1] nur { $robots } zieht
       *[other] { SPACED($robots) } ziehen
    }
hint-blockers = { $label }: { COUNT($blockers) ->
        [0] kein Blocker, die Mauern genügen
        [1] Blocker ist { $blockers }
       *[other] Blocker sind { AND($blockers) }
    }.
    .terse = { $label }: { COUNT($blockers) ->
        [0] kein Blocker
       *[other] Blocker { $blockers }
    }
blocker-on = { $robot } auf { $square }
    .terse = { $robot } { $square }
hint-move = { $label }: { $robot } nach { FORM($direction, "von") } bis { $square }.
    .terse = { $label }: { $robot } { $direction } { $square }
    .full = { $label }: { $robot } nach { FORM($direction, "von") } bis { $square }. Tippe nach diesem Zug tipp für den nächsten oder tipp alles für die ganze Lösung.
hint-solution = { $label }: die Lösung in { n-moves.dative }.
    .terse = { $label }: Lösung in { $moves }
hint-none = { $label }: { $why }
    .terse = { $label }: { $why }
hint-go-back = Mit anfang kommst du zum Beginn der Runde.
    .terse = tippe anfang
hint-disputed = Dein Spiel hat nachgerechnet: Ein Tipp vom Gastgeber war falsch. Mit tipp bekommst du einen richtigen.
    .terse = Tipp war falsch, neu mit tipp
hint-range = Es gibt die Tipps 1 bis { $most }. Ohne Zahl kommt der nächste.
    .terse = Tipp 1 bis { $most }
hint-too-late = Beim Zeigen gibt es keine Tipps. Tippe nach der Runde lösung.
    .terse = jetzt kein Tipp, später lösung

## Solutions

best = Die letzte Runde war in { n-moves.dative } zu lösen. Am Anfang: { AND($robots) }.
    .terse = lösbar in { $moves }, ab { $robots }
others-none = Bis auf die Reihenfolge der Züge ist das die einzige kürzeste Lösung.
    .terse = keine andere ist so kurz
others-not-found = Eine andere kürzeste Lösung wurde nicht gefunden, aber die Suche ist an ihre Grenze gestoßen.
    .terse = Suchgrenze, keine andere gefunden
others = { $count ->
        [one] Eine andere Lösung ist
       *[other] { $count } andere Lösungen sind
    } genauso kurz. Tippe lösung alle.
    .terse = gleich kurz: { $count }, siehe lösung alle
others-at-least = Mindestens { $count ->
        [one] eine andere Lösung ist
       *[other] { $count } andere Lösungen sind
    } genauso kurz. Tippe lösung alle.
    .terse = gleich kurz: { $count } oder mehr, lösung alle
solutions-all = { $count ->
        [one] Die einzige Lösung in { n-moves.dative }, bis auf die Reihenfolge:
       *[other] Alle { $count } Lösungen in { n-moves.dative }. Tippe lösung und eine Zahl für die Erklärung.
    }
    .terse = Lösungen in { $moves }: { $count }
solutions-some = Lösungen in { n-moves.dative }; es kann noch mehr geben. Tippe lösung und eine Zahl für die Erklärung.
    .terse = einige Lösungen in { $moves }
solution-numbered = { $number }: { $line }.
    .terse = { $number }: { $line }
best-too-early = Noch ist keine Runde zu Ende. Die Lösung dieser Runde bekommst du mit tipp alles. Mit passe gibst du auf.
    .terse = erst nach der Runde, sonst tipp alles
leg = { $robot } zieht nach { AND(FORM($directions, "von")) } bis { $square }{ OPT(" und ", $purpose) }
    .terse = { $robot } { SPACED($directions) } { $square }{ OPT(", ", $purpose) }
leg-to-target = { $robot } zieht nach { AND(FORM($directions, "von")) } ins Ziel auf { $square }
    .terse = { $robot } { SPACED($directions) } { $square }, Ziel
leg-step = { $leg }, Zug { $number } von { $moves }.
    .terse = { $leg }, { $number } von { $moves }
purpose-stop = stoppt später { $robot } auf { $square }{ OPT(", danach ", AND($also)) }
    .terse = stoppt { $robot } auf { $square }{ OPT(", dann ", $also) }
purpose-clear = macht Platz für { $robot }
    .terse = Platz für { $robot }
next-offered = Mit dem Befehl nächster Zug gehst du die Lösung einzeln durch.
    .terse = einzeln durchgehen: nächster Zug
next-needs-solution = Es gibt noch keine Lösung zum Durchgehen. Tippe tipp alles oder nach einer Runde lösung.
    .terse = erst tipp alles oder lösung
next-off-the-line = Deine Probezüge weichen von der Lösung ab. Tippe zurück oder anfang. Eine neue Lösung bekommst du mit tipp alles.
    .terse = abgewichen, anfang oder tipp alles
next-solved = Du bist nach { n-moves.dative } im Ziel. Tippe zeige oder geh die Lösung mit anfang noch einmal durch.
    .terse = im Ziel, tippe zeige oder anfang
search-so-far = Keine Lösung in höchstens { n-moves.dative }.
    .terse = keine Lösung bis Zug { $moves }
still-searching = { $known } Die Suche läuft weiter.
    .terse = { $known }, Suche läuft

## Puzzles

welcome-puzzle = Roboter-Rätsel für { AND($names) }. { help-offered }
    .terse = Roboter-Rätsel, { help-offered.terse }
welcome-daily = Das Tagesrätsel für { AND($names) }. { help-offered }
    .terse = Tagesrätsel, { help-offered.terse }
help-offered = { $hints ->
       *[yes] Mit tipp oder hilfe kommst du jederzeit weiter.
        [no] Du kannst jederzeit hilfe tippen.
    }
    .terse = { $hints ->
       *[yes] siehe tipp, hilfe
        [no] siehe hilfe
    }
wanted = Der kürzeste Weg hat { OPT($least, " bis ") }{ $most } Züge{ OPT(", ", $blockers) }.
    .terse = { OPT($least, " bis ") }{ $most } Züge{ OPT(", ", $blockers) }
from-next-round = Ab der nächsten Runde gilt: { $what }
    .terse = ab nächster Runde: { $what }
with-blockers = mit Blocker
without-blockers = mit einem Roboter
deal-awaited = Die Runde wird noch vorbereitet. Frag noch einmal, sobald das Ziel genannt ist.
    .terse = Runde noch nicht bereit, frag gleich
deal-next = Nächstes Rätsel.
    .terse = nächstes Rätsel
deal-anew = Die Roboter werden neu aufgestellt, denn zu ihren Feldern passte kein Chip.
    .terse = Roboter neu aufgestellt
deal-missed = So ein Rätsel war nicht zu finden; dieses kommt ihm am nächsten.
    .terse = keins gefunden, dafür ein ähnliches
puzzle-unsolved = Nicht gelöst. Tippe erneut, analyse oder lösung.
    .terse = nicht gelöst: erneut, analyse, lösung
code = Code: { $parts }.
    .terse = Code { SPACED($parts) }
    .full = Code: { $parts }. Zum Nachspielen starte access-game puzzle mit diesen Zahlen und Feldern. Für DriftingDroids tippe code id.
game-id = Spiel-ID für DriftingDroids: { $id }
    .terse = ID { $id }
    .speech = Spiel-ID für DriftingDroids: { JOIN($groups, ", plus, ") }.
id-lacks-straight = Eine ID sagt nicht, dass der Roboter geradeaus ins Ziel darf. Ergänze zum Nachspielen --straight.
    .terse = nachspielen mit --straight
id-barriers = Diese Stellung hat keine Spiel-ID, denn DriftingDroids kennt keine Barrieren. Tippe code für den eigenen Code dieses Spiels.
    .terse = keine ID mit Barrieren, siehe code
id-own-board = Dieses Brett besteht nicht aus den gedruckten Teilen und hat deshalb keine Spiel-ID. Gib stattdessen die Stellungsdatei weiter.
    .terse = keine ID für eigene Bretter
id-robots = Diese Stellung hat keine Spiel-ID, denn eine ID nennt { AND($robots) } in dieser Reihenfolge und ohne Lücke. Tippe code für den eigenen Code dieses Spiels.
    .terse = keine ID für diese Roboter
id-own-target = Dieses Ziel ist nicht aufgedruckt, deshalb hat die Stellung keine Spiel-ID. Tippe code für den eigenen Code dieses Spiels.
    .terse = keine ID für dieses Ziel, siehe code
code-impossible = Dieses Brett besteht nicht aus den gedruckten Teilen und hat deshalb keinen Code. Gib stattdessen die Stellungsdatei weiter.
    .terse = kein Code für eigene Bretter
race-on = Ihr spielt einen Wettlauf: Die Computer bieten, sobald sie einen Weg finden.
    .terse = Wettlauf, Computer warten nicht

## Setting up

puzzle-unknown = "{ $word }" bezeichnet kein Rätsel; nenne leicht, mittel, schwer, eine Zahl von Zügen, einen Bereich wie 4-6, ein Thema (allein, blocker, kette, zweimal oder barrieren), heute, einen Code oder eine Spiel-ID von DriftingDroids.
length-range = Rätsel haben { $least } bis { $most } Züge; nenne so eine Zahl, einen Bereich wie 4-6 oder leicht, mittel oder schwer.
length-twice = Die Länge ist doppelt angegeben; lass { $option } weg.
blockers-twice = { $option } und --no-blockers widersprechen sich; lass eines weg.
blockers-too-short = Ein Rätsel mit Blocker hat mindestens { $least } Züge; erlaube mehr oder lass { $option } weg.
alone-too-long = Ein Rätsel ohne Blocker hat hier höchstens { $most } Züge; verlange weniger oder lass { $option } weg.
option-with-single = Die Option { $option } kann das Tagesrätsel oder einen Code nicht ändern; lass sie weg.
race-needs-computer = Für { $option } muss ein Computer mitspielen, etwa mit --players anna,computer.
code-unreadable = Dieser Code ist unvollständig; ein Code besteht aus zweistelligen Zahlen, gefolgt von Feldern, und im Spiel nennt ihn der Befehl code.
code-wrong = In diesem Code steckt ein Fehler; vergleiche alle Zahlen und Felder und ihre Reihenfolge.
code-roboyard = Das ist ein Level von Roboyard, das dieses Spiel nicht lesen kann; nimm eine Spiel-ID oder einen Dump von DriftingDroids oder schreibe die Stellung als Text.
id-unreadable = Diese Spiel-ID von DriftingDroids ist unvollständig; eine ID hat vier Teile aus Ziffern und den Buchstaben A bis F, mit Pluszeichen dazwischen.
id-robot-count = Diese Spiel-ID kündigt { $said } Roboter an, stellt aber { $given } auf; vergleiche ihren zweiten und dritten Teil.
id-no-target = Das Brett dieser Spiel-ID hat auf { $square } kein Ziel dieser Farbe; vergleiche ihren ersten, zweiten und letzten Teil.
dump-damaged = Dieser Dump von DriftingDroids ist abgeschnitten oder verändert; kopiere ihn noch einmal, vom ersten Ausrufezeichen bis zum letzten.
dump-version = Dieser Dump stammt aus einer neueren Version von DriftingDroids, die dieses Spiel nicht lesen kann; nimm stattdessen die Spiel-ID.
dump-size = Dieser Dump hat ein Brett mit { $width } mal { $height } Feldern; dieses Spiel kennt nur { $size } mal { $size }.
dump-no-target = Dieser Dump hat kein Ziel; wähle eines in DriftingDroids und kopiere ihn noch einmal.
dump-no-middle = In diesem Dump ist die Mitte des Bretts offen, dieses Spiel hat aber immer den Mittelblock; setze Mauern um diese vier Felder.
dump-one-way = In diesem Dump ist die Mauer { FORM($side, "side") } von { $square } fehlerhaft; setze sie in DriftingDroids noch einmal.
