# The handout. The first line of a section is its heading.
# Without liblouis, swell paper can spell no signs but the full stop, comma, colon and hyphen.

handout-example =
    Das Beispiel auf diesem Brett
    Die Spalten reichen von a im Westen bis p im Osten, die Reihen von eins im Süden bis 16 im Norden.
handout-aim =
    Worum es geht
    In jeder Runde bestimmt ein Chip, welcher Roboter auf welches Zielfeld soll. Alle suchen gleichzeitig einen kurzen Weg dorthin. Wer die wenigsten Züge bietet und sie auch vorführen kann, bekommt den Chip.
    Es können beliebig viele mitspielen, und es geht auch allein.
handout-setting-up =
    Vorbereitung
    Das Brett hat 16 mal 16 Felder. Legt es aus vier Teilen zusammen, von jeder Farbmarke eines. Welche Seite oben liegt, wählt ihr selbst. Seiten mit farbigen Barrieren machen das Spiel schwerer. Die vier Felder in der Mitte sind ein fester Block.
    Stellt den roten, grünen, blauen und gelben Roboter auf beliebige Felder ohne Ziel und ohne Barriere. Im erweiterten Spiel kommt der silberne dazu. Unter jeden Roboter legt ihr die Positionsmarke seiner Farbe.
    Mischt die 17 Chips verdeckt. Es gibt in jeder der vier Farben vier Symbole, dazu den Wirbel. Zu jedem Chip gehört ein Zielfeld auf dem Brett.
    Stellt eine Sanduhr bereit, die etwa eine Minute läuft.
handout-moving =
    So ziehen die Roboter
    Ein Roboter gleitet nach Norden, Osten, Süden oder Westen, bis ihn eine Mauer, der Rand, der Mittelblock oder ein anderer Roboter stoppt. Vorher kann er nicht anhalten. Das ist ein Zug, und dabei muss er von der Stelle kommen.
    Jeder Roboter darf ziehen, etwa um einem anderen als Blocker zu dienen. Auch diese Züge zählen. Ein Roboter darf gleich wieder in die Gegenrichtung ziehen.
handout-turning =
    Ins Ziel kommen
    Der Roboter in der Farbe des Chips muss auf dem Zielfeld mit demselben Symbol und derselben Farbe anhalten. In den Wirbel darf jeder Roboter. Nur über das Ziel zu gleiten genügt nicht.
    Dieser Roboter muss mindestens einmal abgebogen sein. Er muss also in dieser Runde sowohl waagerecht als auch senkrecht gezogen sein.
    Vorher darf er nicht auf dem Ziel anhalten. Geradeaus ins Ziel, zur Seite und wieder zurück gilt also nicht. Beim Wirbel betrifft das alle Roboter.
    Steht der Roboter zu Beginn der Runde schon auf seinem Ziel, muss er es verlassen und wiederkommen.
handout-barriers = Barrieren
handout-barriers-more =
    Eine steigende Barriere verläuft von Südwest nach Nordost, eine fallende von Nordwest nach Südost.
    Den silbernen Roboter lenkt jede Barriere ab. Wer abgelenkt wird, ist damit auch abgebogen.
    Kein Zug darf auf einer Barriere enden oder endlos im Kreis führen.
handout-bidding =
    Eine Runde: das Bieten
    Deckt einen Chip auf. Alle überlegen, ohne etwas zu bewegen. Es geht nicht reihum: Wer zuerst einen Weg findet, beginnt.
    Du bietest, indem du die Zahl deiner Züge nennst. Beim ersten Gebot wird die Sanduhr umgedreht.
    Solange sie läuft, dürfen alle bieten, und zwar weniger, gleich viel oder mehr. Dein eigenes Gebot darfst du senken, aber nie erhöhen.
    Passen alle, mischt ihr den Chip wieder unter und deckt einen anderen auf.
handout-proving =
    Eine Runde: das Zeigen
    Ist die Sanduhr abgelaufen, führt die Züge vor, wer am niedrigsten geboten hat. Bei gleichen Geboten ist das frühere zuerst dran. Ihr könnt auch vereinbaren, dass dann beginnt, wer weniger Chips hat.
    Kommt der Roboter mit genau der gebotenen Zahl von Zügen ins Ziel, bekommst du den Chip. Mehr Züge gelten nicht, weniger auch nicht. Ein unerlaubter Zug wird zurückgenommen und kostet nichts.
    Klappt es nicht, kommen die Roboter zurück auf ihre Marken, und das nächste Gebot ist dran. Schafft es niemand, mischt ihr den Chip wieder unter.
    Hat es geklappt, bleiben die Roboter stehen, und ihr legt die Marken unter sie. Dann beginnt die nächste Runde.
handout-winning =
    Spielende
    Zu zweit gewinnt, wer zuerst acht Chips hat. Zu dritt braucht man sechs, zu viert fünf.
    Seid ihr mehr, oder gehen die Chips vorher aus, spielt ihr um alle 17 Chips. Wer die meisten hat, gewinnt. Bei Gleichstand teilt ihr euch den Sieg.
    Allein versuchst du, alle 17 Chips mit möglichst wenigen Zügen zu holen.
handout-solution = Eine Lösung für das Beispiel
# No colon: after a digit, German braille would read it as a lowered 3.
handout-slide = In Zug { $number } zieht { $robot } von { $origin } nach { $end }.
