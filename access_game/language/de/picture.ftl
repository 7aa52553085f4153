# The board for the eye.

shown = Das Brett steht als Bild auf dem Bildschirm.
    .terse = Brett gezeichnet
show-on = Das Brett wird nach jedem Zug gezeichnet. Mit bild aus schaltest du das wieder ab.
    .terse = Bild nach jedem Zug, Ende: bild aus
show-off = Das Brett wird nur noch gezeichnet, wenn du bild tippst.
    .terse = Bild nur auf Wunsch
show-in-braille = Solange das Spiel Braille ausgibt, zeichnet es nicht. Tippe tastbild für das Brett oder bild datei für eine Grafik.
    .terse = kein Bild in Braille, tippe tastbild
show-too-narrow = Das Bild braucht { $needed } Spalten, das Fenster hat aber nur { $columns }. Zieh es breiter oder tippe bild datei für eine Grafik.
    .terse = Bild braucht { $needed } Spalten statt { $columns }
export-colour-needs-svg = --colour erzeugt eine Grafik, also muss der Name nach --out auf .svg enden.
export-colour-alone = { $option } gilt für tastbares Papier, also lass entweder diese Option oder --colour weg.
export-needs-colour = --no-solution gehört zur farbigen Grafik, also gib auch --colour an.

word-show = bild zeichne zeichnen
word-always = immer
word-small = klein
word-large = groß
word-colour = farbe farbig
word-contrast = kontrast
word-ascii = ascii
help-show = Zeichnet das Brett für Sehende, auf Wunsch groß oder klein und mit farbe, kontrast oder ascii. Nach "bild immer" kommt es nach jedem Zug, bis du "bild aus" tippst. "bild datei" schreibt eine farbige Grafik.
example-show = bild groß
