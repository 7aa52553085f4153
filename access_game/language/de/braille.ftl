# The braille display, and the board in cells.

display-on = Braillezeile an. Der Befehl legende erklärt ihre Tasten.
    .terse = Braillezeile an, Tasten: legende
display-off = Die Braillezeile ist wieder frei.
    .terse = Braillezeile frei
display-back = Die Braillezeile ist verbunden und hat { $columns } mal { $rows } Module.
    .terse = Braillezeile verbunden, { $columns } mal { $rows }
display-keys =
    Lese- und Zeilentasten: vor, zurück.
    Letztes Modul: Punkte 7 8 heißt mehr Text, Vollzeichen heißt Neues.
    Anfang: die Antwort. Ende: der Schluss.
    Cursortaste: Brett oder Meldungen.
    Routing auf ein Feld: lesen, nehmen, ziehen.
    Routing neben die Felder: Reihe lesen.
    Routing auf einen Eintrag mit Nummer: wählen.
    Routing auf ein Wort: tippen. Auf die Eingabe: abschicken.
    Routing auf leere Module: Hilfe.
    Punkt 8: abschicken. Punkt 7: löschen.
list-outdated = Diese Liste gilt nicht mehr, deshalb wurde nichts gewählt.
    .terse = Liste veraltet, nichts gewählt
table-is = Brailletabelle: { $table }.
    .terse = Tabelle { $table }
input-is = Getipptes Braille wird als { $table } gelesen.
    .terse = Eingabe { $table }
table-one-way = liblouis kann { $table } schreiben, aber nicht zurücklesen; tippe deshalb in { OR($others) }.
    .terse = keine Eingabe in { $table }, nimm { OR($others) }
chess-on = Braille zeigt Felder wie die Schachschrift, etwa { $square }.
    .terse = Schachschrift an, { $square }
chess-off = Braille zeigt Felder wie im Text, etwa { $square }.
    .terse = Schachschrift aus, { $square }
cells-board = Das Brett in Braillezeichen, von Norden nach Süden.
cells-unspoken = { "" }
cells-row = Reihe { $row } in Braillezeichen.
cells-column = Spalte { CAP($column) } in Braillezeichen.
cells-form = Das Tastbild verwendet jetzt { $form ->
        [six-dots] sechs Punkte
        [letters] Buchstaben
       *[other] acht Punkte
    }. Der Befehl legende erklärt die Zeichen.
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
help-input = Nennt oder wählt die Tabelle, in der du Braille tippst.
example-input = eingabe de-g1
help-chess = Schreibt Felder wie die Schachschrift: ein Buchstabe und tiefgestellte Ziffern, ohne Zahlzeichen.
example-chess = schachschrift an

# $advice is one of the entries below it.
liblouis-missing = Keine Braille-Übersetzung: { CAP($advice) }. Als Text läuft das Spiel weiter.
liblouis-install = { $system ->
        [linux] installiere die Pakete python3-louis und liblouis-data
        [darwin] führe brew install liblouis aus
        [win32] lade die ZIP-Datei für win64 von liblouis.io und entpacke sie nach { $folder }
       *[other] installiere liblouis
    }
liblouis-32-bit = liblouis in { $folder } ist für 32 Bit gebaut; ersetze es durch die ZIP-Datei für win64 von liblouis.io
liblouis-other-processor = liblouis in { $folder } ist für einen anderen Prozessor gebaut als dieses Python; besorge beide für denselben
liblouis-broken = liblouis in { $folder } lässt sich nicht laden; { $system ->
        [win32] ersetze es durch die ZIP-Datei für win64 von liblouis.io
       *[other] installiere es neu
    }
liblouis-without-tables = bei liblouis in { $folder } fehlen die Tabellen; { $system ->
        [win32] entpacke dort die ganze ZIP-Datei für win64 von liblouis.io
       *[other] installiere es neu
    }
table-incomplete = Die Brailletabelle "{ $table }" braucht "{ $part }"; lege diese Datei in denselben Ordner.
table-path-unusable = liblouis kann { $path } nicht öffnen; verschiebe es an einen Ort, dessen Pfad kurz ist und nur Buchstaben von a bis z enthält.
doctor-liblouis-from = Die Braille-Übersetzung funktioniert, mit liblouis { $version } aus { $source }. Du schaltest sie mit --braille de-g1 ein.
