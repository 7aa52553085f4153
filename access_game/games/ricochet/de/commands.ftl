# Commands: their words, their help, and why they refuse.

title = Ricochet Robots
menu-players = Wer spielt? Tippe Namen mit Komma, etwa anna, computer. Für ein Spiel allein drücke Enter.
    .terse = wer spielt? Namen oder Enter
usage-game =
    Optionen für play robots:
    --barriers wählt ein Brett mit farbigen Barrieren.
    --board rot-A,grün-B,blau-C,gelb-D nennt die vier Teile, im Uhrzeigersinn von Nordwesten.
    --silver nimmt den fünften Roboter dazu.
    --chips ZAHL oder alle legt fest, wie viele Chips gewinnen.
    --ties fewer-chips lässt bei gleichen Geboten zuerst zeigen, wer weniger Chips hat.
    --no-scratch schaltet das Probebrett ab.
    --moves 4-6 bringt nur Runden dieser Länge. Auch eine Zahl, leicht, mittel oder schwer geht.
    --blockers bringt nur Runden, in denen ein zweiter Roboter ziehen muss, und --no-blockers nur die anderen.
    --race lässt Computer bieten, ohne auf dich zu warten.
    access-game puzzle STUFE stellt fünf Rätsel, immer auf demselben Brett. STUFE ist leicht, mittel, schwer oder eine Zugzahl wie 6 oder 4-6. Die Optionen von play robots gelten auch hier.
    access-game puzzle heute ist das Tagesrätsel, für alle dasselbe.
    access-game puzzle CODE spielt die Stellung, die der Befehl code genannt hat.

word-bid = biete bietet bieten gebot
word-prove = zeige zeig zeigt zeigen vorzeigen
word-extend = länger
word-pause = pause
word-if = wenn
word-undo = zurück zu rückgängig
word-reset = anfang af
word-line = folge fg
word-mark = merke mk merken
word-recall = hole ho holen
word-scan = schau sc schaue
word-into = hinein in
word-time = zeit zt
word-turn = abbiegen abbiegeregel drehung drehen wende kurve richtungswechsel
word-chips = chips chip wirbel
word-barriers = barrieren barriere

now-bid = Bring den genannten Roboter ins Ziel. Probiere Züge wie rot nord ost, dann biete und zeige.
now-prove = Führe die Züge deines Gebots vor: Tippe zeige, oder passe zum Aufgeben.
help-rules =
    Ein Roboter gleitet, bis ihn eine Mauer oder ein anderer Roboter stoppt. Das ist ein Zug.
    Bring den genannten Roboter ins Ziel. Unterwegs muss er mindestens einmal abbiegen.
    Jeder Roboter darf ziehen, zum Beispiel als Blocker.
    Biete die Zahl deiner Züge. Wer am niedrigsten bietet, zeigt zuerst und holt den Chip, wenn die Zahl genau stimmt.
help-barriers =
    Eine Barriere ist eine farbige Diagonale. Der Roboter ihrer Farbe gleitet hindurch, alle anderen biegen im selben Zug ab.
    Eine steigende Barriere lenkt von Nord nach Ost und von Süd nach West, und umgekehrt.
    Eine fallende Barriere lenkt von Nord nach West und von Süd nach Ost, und umgekehrt.
    Kein Zug darf auf einer Barriere enden.
help-turn =
    Der Roboter, der das Ziel holt, muss unterwegs abbiegen: Er muss in dieser Runde nach Nord oder Süd gezogen sein, und nach Ost oder West.
    Steht er in gerader Linie zum Ziel, darf er also nicht einfach hingleiten. Dieser Zug wird abgelehnt.
    Lenkt ihn eine Barriere um, zählt das als Abbiegen. Die anderen Roboter müssen nicht abbiegen.
help-blocker =
    Ein Blocker ist ein Roboter, den du so ziehst, dass ein anderer an ihm stehen bleibt.
    Seine Züge zählen wie alle anderen. Um einen zu prüfen, ohne ihn hinzuziehen, tippe wenn, seine Farbe und ein Feld.
help-chips =
    In jeder Runde wird ein Chip aufgedeckt. Er nennt ein Ziel und den Roboter, der es erreichen muss. Den Wirbel darf jeder Roboter holen.
    Wer das niedrigste Gebot vorzeigt, bekommt den Chip. Wer die meisten Chips hat, gewinnt.
help-bid = Sagt an, wie viele Züge du brauchst. Ohne Zahl gilt deine gelöste Folge. Du darfst das Gebot später senken. An einer geteilten Tastatur nenne deinen Namen dazu.
example-bid = biete 6
help-prove = Führt deine gelöste Folge vor, oder die Züge, die du danach tippst. Du musst in genau so vielen Zügen ankommen, wie du geboten hast.
example-prove = zeige rot nord ost
help-pass = Verzichtet auf ein Gebot, bleibt bei deinem Gebot oder gibt das Zeigen auf. Verzichten alle, kommt ein anderer Chip.
example-pass = passe
help-extend = Dreht die Sanduhr noch einmal um, bis zu zehnmal je Person.
example-extend = länger
help-pause = Hält die Sanduhr an, bis du weiter tippst. Im Wettlauf warten auch die Computer.
example-pause = pause
help-continue = Lässt die Sanduhr nach einer Pause weiterlaufen.
example-continue = weiter
help-move = Probiert Züge auf deinem Probebrett: eine Farbe, dann Richtungen. Ein Roboter gleitet, bis ihn etwas stoppt. Kürzel wie r n o genügen.
example-move = rot nord west
help-if = Stellt einen Roboter in Gedanken auf ein Feld, um einen Blocker zu prüfen. So eine Folge kannst du nicht bieten.
example-if = wenn blau g1
help-undo = Nimmt einen Probezug zurück, oder mehrere.
example-undo = zurück 2
help-reset = Nimmt alle Probezüge zurück.
example-reset = anfang
help-line = Liest deine bisherigen Probezüge vor.
example-line = folge
help-mark = Merkt sich deine Probezüge unter einem Namen, für diese Runde.
example-mark = merke eins
help-recall = Kehrt zu einer gemerkten Folge zurück.
example-recall = hole eins
help-target = Sagt, welcher Roboter wohin muss, und nennt die Mauern dort. Der Roboter muss unterwegs mindestens einmal abbiegen.
example-target = ziel
help-where = Sagt, wo die Roboter stehen, oder einer von ihnen, oder die Barrieren.
example-where = wo blau
help-scan = Sagt für jede Richtung, wo ein Roboter halten würde, von seinem Feld oder jedem anderen aus. Eine Farbe allein genügt auch.
example-scan = schau c1 blau
help-into = Nennt die Bahnen, aus denen ein Roboter auf einem Feld hält, zunächst auf dem Ziel. An einer Seitenmauer kann er in die Bahn einbiegen.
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
would-give-up = Damit würde { $name } das Zeigen endgültig aufgeben.
    .terse = { $name } würde aufgeben
would-slide = Das ergäbe nach { n-moves.dative }: { $robots }.
    .terse = ergäbe { $robots }, Zug { $moves }
would-solve = Damit wäre das Ziel in { n-moves.dative } erreicht: { $robots }.
    .terse = wäre gelöst in { $moves }, { $robots }
would-prove = Diese Züge würden beim Zeigen zählen: { $line }.
    .terse = würde zählen: { $line }

## Refusals

why-blocked = blockiert durch { $stopper }
    .terse = blockiert, { $stopper }
why-circles = endlos, im Kreis der Barrieren
    .terse = endloser Kreis
why-on-barrier = nicht erlaubt, denn der Zug endet auf der Barriere { $square }
    .terse = endet auf Barriere { $square }
why-no-turn = nicht erlaubt, denn der Roboter muss vor dem Ziel einmal abbiegen
    .terse = erst abbiegen
why-solved = zu viel, denn das Ziel ist vorher erreicht
    .terse = Ziel vorher erreicht
slide-refused = { CAP($reason) }. { $robot } bleibt auf { $square }.
    .terse = { $reason }, { $robot } { $square }
line-refused = Nichts gezogen. { $robot } von { $square } nach { FORM($direction, "von") }: { $reason }.
    .terse = nichts gezogen, { $robot } { $direction } von { $square }, { $reason }
solved-already = Das Ziel ist schon erreicht, in { n-moves.dative }. Tippe biete, zurück oder anfang.
    .terse = schon gelöst in { $moves }
which-robot = Welcher Roboter? Beispiel: { $example }.
    .terse = welcher Roboter?
which-robot-counts = Welcher Roboter, { $asked } oder { $last }? Der Zug zählt, also tippe die Farbe dazu.
    .terse = { $asked } oder { $last }? tippe die Farbe
beyond-the-bid = Nicht gezogen, denn das Gebot war { $moves }: { $line }.
    .terse = über dem Gebot, nicht gezogen: { $line }
would-queue = Sobald das Zeigen beginnt, würden diese Züge zählen: { $line }.
    .terse = dann würde zählen: { $line }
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
scratch-off = Dieses Spiel hat kein Probebrett. Biete zuerst; gezogen wird beim Zeigen.
    .terse = kein Probebrett, erst bieten
scratch-full = Das Probebrett fasst { $most } Züge. Tippe zurück oder anfang.
proof-counts = Du zeigst gerade, da zählt jeder Zug. Zieh weiter, oder tippe passe zum Aufgeben.
    .terse = du zeigst, zieh oder passe
bookmarks-full = Du hast schon { $most } Folgen gemerkt. Nimm einen ihrer Namen noch einmal.
no-bookmarks = In dieser Runde ist nichts gemerkt. Tippe dazu merke.
    .terse = nichts gemerkt
bookmark-unknown = Unter "{ $name }" ist nichts gemerkt. Es gibt { AND($names) }.
    .terse = kein { $name }, nur { $names }
not-your-seat = Abgelehnt: { $name } spielt nicht an dieser Tastatur.
    .terse = abgelehnt, nicht dein Platz
bid-not-lower-named = Abgelehnt: Gebote dürfen nur sinken, und { $name } hat { $moves } geboten. Schreibe dazu, wer bietet.
    .terse = abgelehnt, { $name } bot { $moves }
bid-not-own-line = Die Lösung steht auf dem Probebrett von { $solver }. Ergänze für { $name } die Zahl der Züge.
    .terse = Lösung von { $solver }, ergänze die Zahl
bid-how-many = Wie viele Züge? Tippe biete und eine Zahl, oder löse es zuerst.
    .terse = wie viele Züge?
bid-imagined = Eine Folge mit gedachtem Roboter kannst du nicht bieten. Tippe anfang, oder biete eine Zahl.
    .terse = nur gedacht, biete eine Zahl
bid-range = Abgelehnt: Ein Gebot liegt zwischen 1 und { $most }.
    .terse = abgelehnt, Gebot 1 bis { $most }
bid-not-lower = Abgelehnt: Gebote dürfen nur sinken. Deines ist { $moves }.
    .terse = abgelehnt, dein Gebot ist { $moves }
bidding-closed = Abgelehnt: Das Bieten ist vorbei. { $name } muss { n-moves.accusative } zeigen.
    .terse = zu spät, { $name } zeigt { $moves }
passed-already = { $name } hat schon gepasst.
    .terse = { $name } hat schon gepasst
prove-needs-bid = Es gibt noch nichts zu zeigen. Löse es zuerst, oder tippe biete und eine Zahl.
    .terse = nichts zu zeigen, erst bieten
lower-first = Deine Folge hat { n-moves.accusative }, dein Gebot ist aber { $bid }. Tippe erst biete, um es zu senken.
    .terse = Folge { $moves }, Gebot { $bid }, biete neu
line-is-not-bid = Deine Folge hat { n-moves.accusative }, dein Gebot ist aber { $bid }. Tippe zeige mit anderen Zügen, oder passe.
    .terse = Folge { $moves }, Gebot { $bid }, andere Züge oder passe
extended-enough = Abgelehnt: Du hast schon { $count } Mal verlängert. Tippe pause, um die Sanduhr anzuhalten.
    .terse = abgelehnt, nimm pause
sand-already-paused = Die Sanduhr steht schon. Tippe weiter.
    .terse = schon angehalten
sand-already-runs = Die Sanduhr läuft schon.
    .terse = läuft schon

## Setting up

faces-invalid = Ein Brett hat vier Teile, von jeder Farbe eines und jedes von A bis D, etwa rot-A,grün-B,blau-C,gelb-D.
faces-without-barriers = Nur D-Teile haben Barrieren, also nenne eines bei --board oder lass --barriers weg.
faces-disagree = Die Teile passen bei { $square } nicht zu den Mauern oder Barrieren; berichtige das oder nenne nur die Teile.
chips-range = { $option } nimmt eine Zahl von 1 bis { $most }, oder alle.
wall-unreadable = "{ $value }" ist keine Mauer; schreibe ein Feld und eine Seite, etwa "d16 e".
position-empty = Eine Stellung braucht mindestens einen Roboter und ein Ziel.
position-silver-barrier = Eine Barriere kann nicht silbern sein; nimm red, green, blue oder yellow.
position-robot-missing = Das Ziel auf { $square } gilt für { $robot }, also muss dieser Roboter auf dem Brett stehen.
position-no-floor = { CAP($thing) } kann nicht auf { $square } sein, denn dort ist der Mittelblock.
position-shared = { CAP($first) } und { $second } können nicht beide auf { $square } sein.
a-robot = Roboter { $robot }
a-barrier = eine Barriere
a-target = ein Ziel

phrases-of-game =
    ich biete: biete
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

# Alone on a line, these are nouns.
whole-lines-of-game =
    gebote: stand

related-of-game =
    sieh siehe guck gucke: schau
    neustart leeren: anfang
    uhr sand sekunden: zeit
    ansage tippe: biete
    beweise beweisen vorführen: zeige
    lesezeichen: merke
    weg route: folge
    mauer mauern wand wände: feld

# Everyday words and names that are made of a colour's letters and the letters of directions.
shorthand-lookalikes = bens besen genesen gewesen es ne wen wesen sie so
