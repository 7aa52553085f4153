# The braille display, and the board in cells.

display-on = Braillezeile an. Ihre Tasten erklärt legende.
    .terse = Braillezeile an, Tasten: legende
display-off = Die Braillezeile ist wieder frei.
    .terse = Braillezeile frei
display-back = Die Braillezeile ist da, mit { $columns } mal { $rows } Modulen.
    .terse = Braillezeile da, { $columns } mal { $rows }
display-keys =
    Lese- und Zeilentasten: vor, zurück.
    Letztes Modul: Punkte 7 8 mehr, voll Neues.
    Anfang: die Antwort. Ende: der Schluss.
    Cursortaste: Brett oder Meldungen.
    Routing auf ein Feld: lesen, nehmen, ziehen.
    Routing neben die Felder: Reihe lesen.
    Routing auf einen Eintrag mit Nummer: wählen.
    Routing auf ein Wort tippt es, auf die Eingabe schickt sie ab.
    Routing auf leere Module: Hilfe.
    Punkt 8: Eingabe. Punkt 7: löschen.
list-outdated = Diese Liste gilt nicht mehr, deshalb wurde nichts gewählt.
    .terse = Liste veraltet, nichts gewählt
table-is = Brailletabelle: { $table }.
    .terse = Tabelle { $table }
input-is = Getipptes Braille wird als { $table } gelesen.
    .terse = Eingabe { $table }
table-one-way = liblouis kann { $table } schreiben, aber nicht zurücklesen; tippe deshalb in { OR($others) }.
    .terse = { $table } nicht zur Eingabe, nimm { OR($others) }
chess-on = Braille zeigt Felder wie die Schachschrift, etwa { $square }.
    .terse = Schachschrift an, { $square }
chess-off = Braille zeigt Felder wie im Text, etwa { $square }.
    .terse = Schachschrift aus, { $square }
cells-board = Das Brett steht in Braillezeichen da, von Norden an.
cells-unspoken = { "" }
cells-row = Reihe { $row } steht in Braillezeichen da.
cells-column = Spalte { CAP($column) } steht in Braillezeichen da.
cells-form = Reihen und Spalten kommen in { $form ->
        [six-dots] sechs Punkten
        [letters] Buchstaben
       *[other] acht Punkten
    }. Die Zeichen erklärt legende.
    .terse = { $form ->
        [six-dots] 6 Punkte
        [letters] Buchstaben
       *[other] 8 Punkte
    }, Zeichen: legende

word-cells = tastbild zellen
word-dots = punkte punkt
word-letters = buchstaben
word-legend = legende
word-display = braillezeile
word-table = tabelle
word-input = eingabe
word-chess = schachschrift schach
help-cells = Zeigt das Brett, eine Reihe oder eine Spalte mit einem Braillezeichen je Feld. Die Form wählst du mit "tastbild 6 punkte", "tastbild 8 punkte" oder "tastbild buchstaben".
example-cells = tastbild reihe 5
help-legend = Erklärt die Zeichen des Tastbilds und die Tasten der Braillezeile.
example-legend = legende
help-display = Übernimmt die Braillezeile über BRLTTY oder gibt sie deinem Screenreader zurück.
example-display = braillezeile aus
help-table = Nennt oder wählt die Brailletabelle: de-g0, de-g1, de-g2, de-comp8 oder jede von liblouis.
example-table = tabelle de-g2
help-input = Nennt oder wählt die Tabelle für das Braille, das du tippst.
example-input = eingabe de-g1
help-chess = Schreibt Felder wie die Schachschrift: ein Buchstabe und tiefgestellte Ziffern, ohne Zahlzeichen.
example-chess = schachschrift an

# $advice is one of the entries below it.
liblouis-missing = Keine Braille-Übersetzung: { CAP($advice) }. Text geht weiterhin.
liblouis-install = { $system ->
        [linux] installiere die Pakete python3-louis und liblouis-data
        [darwin] führe brew install liblouis aus
        [win32] lade die ZIP-Datei für win64 von liblouis.io und entpacke sie nach { $folder }
       *[other] installiere liblouis
    }
liblouis-32-bit = das liblouis in { $folder } ist für 32 Bit, also ersetze es durch die ZIP-Datei für win64 von liblouis.io
liblouis-other-processor = das liblouis in { $folder } ist für einen anderen Prozessor als dieses Python, also besorge beide für denselben
liblouis-broken = das liblouis in { $folder } lässt sich nicht laden, also { $system ->
        [win32] ersetze es durch die ZIP-Datei für win64 von liblouis.io
       *[other] installiere es neu
    }
liblouis-without-tables = dem liblouis in { $folder } fehlen die Tabellen, also { $system ->
        [win32] entpacke dort die ganze ZIP-Datei für win64 von liblouis.io
       *[other] installiere es neu
    }
table-incomplete = Die Brailletabelle "{ $table }" braucht "{ $part }", also lege diese Datei in denselben Ordner.
table-path-unusable = liblouis kann { $path } nicht öffnen, also verschiebe es an einen kurzen Pfad nur mit Buchstaben von a bis z.
doctor-liblouis-from = Die Braille-Übersetzung geht, mit liblouis { $version } aus { $source }. Nimm --braille de-g1.
