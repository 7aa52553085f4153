# Commands: their words, their help, and why they refuse.

title = Ricochet Robots
menu-players = Wer spielt? Tippe die Namen, durch Kommas getrennt, etwa anna, computer. Drückst du nur Enter, spielst du allein.
    .terse = wer spielt? Namen oder Enter

word-bid = biete bietet bieten gebot
word-prove = zeige zeig zeigt zeigen vorzeigen
word-extend = länger verlängern verlängere
word-pause = pause
word-if = wenn
word-undo = zurück zu rückgängig
word-reset = anfang af
word-line = folge fg zugfolge
word-mark = merke mk merken
word-recall = hole ho holen
word-scan = schau sc schaue schauen
word-into = hinein in
word-time = zeit zt
word-turn = abbiegen abbiegeregel drehung drehen wende kurve richtungswechsel
word-chips = chips chip wirbel
word-barriers = barrieren barriere

now-bid = Bring den genannten Roboter ins Ziel. Probiere Züge aus, etwa rot nord ost. Tippe dann biete und danach zeige.
now-prove = Jetzt musst du deine Züge zeigen. Tippe zeige oder gib mit passe auf.
help-rules =
    Ein Roboter gleitet, bis ihn eine Mauer oder ein anderer Roboter stoppt. Das ist ein Zug.
    Bring den genannten Roboter ins Ziel. Unterwegs muss er mindestens einmal abbiegen.
    Jeder Roboter darf ziehen, zum Beispiel als Blocker.
    Biete die Zahl deiner Züge. Wer am niedrigsten bietet, zeigt zuerst und holt den Chip, wenn die Zahl genau stimmt.
help-barriers =
    Eine Barriere ist eine farbige Diagonale. Der Roboter ihrer Farbe gleitet hindurch, alle anderen biegen im selben Zug ab.
    Eine steigende Barriere lenkt einen Roboter, der von Süden kommt, nach Osten, und einen, der von Norden kommt, nach Westen. Der Rückweg geht ebenso.
    Eine fallende Barriere lenkt einen Roboter, der von Süden kommt, nach Westen, und einen, der von Norden kommt, nach Osten. Auch hier geht der Rückweg ebenso.
    Kein Zug darf auf einer Barriere enden.
help-turn =
    Der Roboter, der ins Ziel soll, muss unterwegs abbiegen: Er muss in dieser Runde sowohl senkrecht als auch waagerecht gezogen sein.
    Ein Beispiel: Rot steht auf d3, sein Ziel f3 liegt in derselben Reihe. Rot Ost würde dort enden, wird aber abgelehnt. Mit Rot Nord, Süd, Ost biegt er ab und darf ins Ziel.
    Lenkt ihn eine Barriere um, zählt das als Abbiegen. Die anderen Roboter müssen nicht abbiegen. Mit der Hausregel geradeaus entfällt diese Regel.
straight-on = Hausregel in dieser Partie: Der Roboter darf geradeaus ins Ziel, ohne abzubiegen.
    .terse = Abbiegen nicht nötig
help-blocker =
    Ein Blocker ist ein Roboter, den du so ziehst, dass ein anderer an ihm stehen bleibt.
    Seine Züge zählen wie alle anderen. Du kannst ihn auch nur in Gedanken aufstellen, etwa mit wenn blau g1.
help-chips =
    In jeder Runde wird ein Chip aufgedeckt. Er nennt ein Ziel und den Roboter, der es erreichen muss. In den Wirbel darf jeder Roboter.
    Wer am niedrigsten bietet und seine Züge dann zeigen kann, bekommt den Chip. Wer die meisten Chips hat, gewinnt.
help-bid = Sagt an, wie viele Züge du brauchst. Ohne Zahl bietest du die Lösung auf deinem Probebrett. Du darfst das Gebot später senken. Teilt ihr euch eine Tastatur, nenne auch deinen Namen.
example-bid = biete 6
help-prove = Zeigt die Lösung auf deinem Probebrett oder die Züge, die du danach tippst. Du musst in genau so vielen Zügen ankommen, wie du geboten hast.
example-prove = zeige rot nord ost
help-pass = Damit verzichtest du auf ein Gebot, bleibst bei deinem Gebot oder gibst beim Zeigen auf. Verzichten alle, kommt ein anderer Chip.
example-pass = passe
help-extend = Dreht die Sanduhr noch einmal um, bis zu zehnmal je Person.
example-extend = länger
help-pause = Hält die Sanduhr an, bis jemand den Befehl weiter eingibt. Auch ein Vorsprung und die Computer warten dann.
example-pause = pause
help-continue = Lässt die Sanduhr nach einer Pause weiterlaufen. Ohne Pause bringt der Befehl den nächsten Zug einer Lösung.
example-continue = weiter
help-move = Probiert Züge auf deinem Probebrett: eine Farbe, dann Richtungen. Ein Roboter gleitet, bis ihn etwas stoppt. Kürzel wie r n o genügen.
example-move = rot nord west
help-if = Stellt einen Roboter in Gedanken auf ein Feld, um einen Blocker auszuprobieren. Beim Bieten zählt das nicht.
example-if = wenn blau g1
help-undo = Nimmt einen oder mehrere Probezüge zurück.
example-undo = zurück 2
help-reset = Nimmt alle Probezüge zurück.
example-reset = anfang
help-line = Nennt deine bisherigen Probezüge.
example-line = folge
help-mark = Merkt sich deine Probezüge für diese Runde unter einem Namen.
example-mark = merke eins
help-recall = Kehrt zu einer gemerkten Zugfolge zurück.
example-recall = hole eins
help-target = Sagt, welcher Roboter wohin muss, und nennt die Mauern dort. Der Roboter muss unterwegs mindestens einmal abbiegen.
example-target = ziel
help-where = Sagt, wo die Roboter stehen. Du kannst auch nach einem einzelnen oder nach den Barrieren fragen.
example-where = wo blau
help-scan = Sagt für jede Richtung, wo ein Roboter halten würde, von seinem Feld oder jedem anderen aus. Eine Farbe allein genügt auch, und schau alle nennt jeden Roboter.
example-scan = schau c1 blau
help-into = Nennt die Bahnen, über die ein Roboter ins Ziel kommt oder auf das Feld, das du angibst. An einer Seitenmauer kann er in die Bahn einbiegen.
example-into = hinein f3
help-time = Nennt die restlichen Sekunden und die bisherigen Gebote.
example-time = zeit

## A line with a question mark

would-bid = Damit würde { $name } { n-moves.accusative } bieten.
    .terse = { $name } würde { $moves } bieten
would-bid-first = Damit würde { $name } { n-moves.accusative } bieten und die Sanduhr starten.
    .terse = { $name } würde { $moves } bieten, Sanduhr startet
would-pass = Damit würde { $name } ohne Gebot passen.
    .terse = { $name } würde passen
would-stand = Damit bliebe { $name } beim Gebot von { n-moves.dative }.
    .terse = { $name } bliebe bei { $moves }
would-give-up = Damit würde { $name } in dieser Runde endgültig aufgeben.
    .terse = { $name } würde aufgeben
would-slide = Das ergäbe nach { n-moves.dative }: { $robots }.
    .terse = ergäbe { $robots }, Zug { $moves }
would-solve = Damit wäre das Ziel in { n-moves.dative } erreicht: { $robots }.
    .terse = wäre gelöst in { $moves }, { $robots }
would-prove = Diese Züge würden beim Zeigen zählen: { $line }.
    .terse = würde zählen: { $line }

## Refusals

why-blocked = blockiert durch { $stopper }
    .terse = { $stopper } im Weg
why-circles = nicht erlaubt, denn der Roboter liefe zwischen den Barrieren endlos im Kreis
    .terse = endloser Kreis
why-on-barrier = nicht erlaubt, denn der Zug würde auf { $square } enden, also auf einer Barriere
    .terse = endet auf Barriere { $square }
why-no-turn = nicht erlaubt, denn der Roboter muss vor dem Ziel einmal abbiegen
    .terse = erst abbiegen
why-solved = zu viel, denn das Ziel ist vorher erreicht
    .terse = Ziel vorher erreicht
slide-refused = { CAP($reason) }. { $robot } bleibt auf { $square }.
    .terse = { $reason }, { $robot } bleibt { $square }
line-refused = Nichts gezogen. { $robot } von { $square } nach { FORM($direction, "von") }: { $reason }.
    .terse = nichts gezogen, { $robot } { $direction } von { $square }, { $reason }
solved-already = Das Ziel ist schon erreicht, in { n-moves.dative }. Tippe biete, zurück oder anfang.
    .terse = schon gelöst in { $moves }
which-robot = Welcher Roboter? Beispiel: { $example }.
    .terse = welcher Roboter?
which-robot-counts = Welcher Roboter, { $asked } oder { $last }? Der Zug zählt, tippe also die Farbe dazu.
    .terse = { $asked } oder { $last }? tippe die Farbe
beyond-the-bid = Nicht gezogen, denn das Gebot war { $moves }: { $line }.
    .terse = mehr als geboten, nicht gezogen: { $line }
would-queue = Sobald das Zeigen beginnt, würden diese Züge zählen: { $line }.
    .terse = beim Zeigen würde zählen: { $line }
prove-to-count = Tippe zeige, damit es zählt.
    .terse = tippe jetzt zeige
arrow-unclear = Kein Zug gemacht: Der Pfeil kann Osten heißen oder nur die Züge trennen. Tippe ost oder ein Komma.
    .terse = Pfeil unklar, tippe ost oder Komma
which-direction = Wohin soll { $robot }? Ergänze nord, ost, süd oder west.
    .terse = { $robot } wohin? n o s w
no-standing = Auf { $square } kann kein Roboter halten.
    .terse = kein Halt auf { $square }
square-taken = Auf { $square } steht { $robot }. Wähle ein freies Feld.
    .terse = { $square } besetzt von { $robot }
nothing-to-undo = Es gibt keinen Probezug zum Zurücknehmen.
    .terse = nichts zurückzunehmen
scratch-off = Diese Partie hat kein Probebrett. Biete zuerst; gezogen wird beim Zeigen.
    .terse = kein Probebrett, erst bieten
scratch-full = Das Probebrett fasst { $most } Züge. Tippe zurück oder anfang.
proof-counts = Du zeigst gerade, da zählt jeder Zug. Mach den nächsten Zug oder gib mit passe auf.
    .terse = jeder Zug zählt, zieh oder passe
bookmarks-full = Mehr als { $most } gemerkte Zugfolgen sind nicht möglich. Überschreibe eine, indem du ihren Namen noch einmal nimmst.
no-bookmarks = In dieser Runde hast du dir nichts gemerkt. Das geht mit dem Befehl merke.
    .terse = nichts gemerkt
bookmark-unknown = Unter "{ $name }" hast du dir nichts gemerkt. Es gibt { AND($names) }.
    .terse = kein { $name }, nur { $names }
not-your-seat = Das geht nicht: { $name } spielt nicht an dieser Tastatur.
    .terse = { $name } spielt nicht hier
bid-not-lower-named = Das geht nicht: Gebote dürfen nur sinken, und { $name } hat { $moves } geboten. Schreibe dazu, wer bietet.
    .terse = { $name } hat schon { $moves } geboten
bid-not-own-line = Die Lösung steht auf dem Probebrett von { $solver }. Ergänze für { $name } die Zahl der Züge.
    .terse = Lösung von { $solver }, ergänze die Zahl
bid-how-many = Wie viele Züge? Tippe biete und eine Zahl oder finde zuerst eine Lösung.
    .terse = wie viele Züge?
bid-imagined = Ein gedachter Roboter zählt beim Bieten nicht. Tippe anfang oder biete eine Zahl.
    .terse = nur gedacht, biete eine Zahl
bid-range = Das geht nicht: Ein Gebot liegt zwischen 1 und { $most }.
    .terse = Gebote nur von 1 bis { $most }
bid-not-lower = Das geht nicht: Gebote dürfen nur sinken. Du hast { $moves } geboten.
    .terse = du hast schon { $moves } geboten
bidding-closed = Zu spät: Das Bieten ist vorbei. { $name } muss { n-moves.accusative } zeigen.
    .terse = zu spät, { $name } zeigt { $moves }
passed-already = { $name } hat schon gepasst.
    .terse = { $name } hat schon gepasst
prove-needs-bid = Es gibt noch nichts zu zeigen. Finde zuerst eine Lösung oder tippe biete und eine Zahl.
    .terse = nichts zu zeigen, erst bieten
lower-first = Deine Lösung hat { n-moves.accusative }, geboten hast du aber { $bid }. Tippe erst biete, um dein Gebot zu senken.
    .terse = Lösung { $moves }, Gebot { $bid }: tippe biete
line-is-not-bid = Deine Lösung hat { n-moves.accusative }, geboten hast du aber { $bid }. Zeige andere Züge oder passe.
    .terse = Lösung { $moves }, Gebot { $bid }: anders oder passe
extended-enough = Das geht nicht: Du hast schon { $count }-mal verlängert. Tippe pause, um die Sanduhr anzuhalten.
    .terse = oft genug verlängert, tippe pause
sand-already-paused = Die Sanduhr steht schon. Zum Fortsetzen tippe: weiter.
    .terse = schon angehalten
sand-already-runs = Die Sanduhr läuft schon.
    .terse = läuft schon

## Setting up

faces-invalid = Ein Brett hat vier Teile, von jeder Farbe eines und jedes von A bis D, etwa rot-A,grün-B,blau-C,gelb-D.
faces-without-barriers = Nur D-Teile haben Barrieren; nenne eines bei --board oder lass --barriers weg.
faces-disagree = Die Teile passen bei { $square } nicht zu den Mauern oder Barrieren; berichtige das oder nenne nur die Teile.
chips-range = { $option } braucht eine Zahl von 1 bis { $most } oder das Wort alle.
wall-unreadable = "{ $value }" ist keine Mauer; schreibe ein Feld und eine Seite, etwa "d16 e".
position-empty = Eine Stellung braucht mindestens einen Roboter und ein Ziel.
position-silver-barrier = Eine Barriere kann nicht silbern sein; nimm red, green, blue oder yellow.
position-robot-missing = Das Ziel auf { $square } gilt für { $robot }, also muss dieser Roboter auf dem Brett stehen.
position-no-floor = { CAP($thing) } kann nicht auf { $square } sein, denn dort ist der Mittelblock.
position-shared = { CAP($first) } und { $second } können nicht beide auf { $square } sein.
a-robot = der { FORM($robot, "die") } Roboter
a-barrier = eine Barriere
a-target = ein Ziel

phrases-of-game =
    ich biete: biete
    er hält auf: antwort
    mehr zeit: länger
    merke als: merke
    einen zug zurück: zurück
    zurück zum anfang: anfang
    zurück auf anfang: anfang
    zeige die lösung: lösung
    zeig die lösung: lösung
    von vorn: anfang
    von vorne: anfang
    zeige vor: zeige
    wo sind die roboter: wo
    was wäre wenn: wenn
    was passiert wenn: wenn
    seitenmauer: hinein
    was liegt über: was ist nördlich
    was liegt unter: was ist südlich
    was ist über: was ist nördlich
    was ist unter: was ist südlich
    wer ist hier: wer
    wer ist da: wer
    wer spielt: wer
    wer spielt mit: wer

# Alone on a line, these are nouns.
whole-lines-of-game =
    gebote: stand
    blick: hilfe blick
    erneut versuchen: erneut
    nochmal versuchen: erneut
    noch mal versuchen: erneut
    noch einmal versuchen: erneut
    nochmal probieren: erneut
    neuer versuch: erneut
    was habe ich falsch gemacht: analyse
    was habe ich übersehen: analyse
    wertung: statistik
    meine wertung: statistik
    zeig mir die lösung: lösung
    blickweite: hilfe blick

related-of-game =
    sieh siehe guck gucke: schau
    neustart leeren: anfang
    uhr sand sekunden: zeit
    ansage tippe: biete
    beweise beweisen vorführen: zeige
    lesezeichen: merke
    weg route: folge
    erreichbar: reichweite
    kreuzt: kreuzungen

# Everyday words and names that are made of a colour's letters and the letters of directions.
shorthand-lookalikes = bens besen genesen gewesen es ne wen wesen sie so
