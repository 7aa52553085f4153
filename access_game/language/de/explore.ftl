# Explore mode, and the history.

explore-on = Erkunden ab { $square }. Fragezeichen für die Tasten, x zum Verlassen.{ $system ->
        [win32] { " " }Halte bei den Pfeilen Umschalt, wenn du zusätzlich das Wort leer hörst.
       *[other] { "" }
    }
    .terse = erkunde { $square }, ? Tasten, x verlässt
explore-off = Erkunden beendet.
    .terse = wieder tippen
explore-needs-terminal = Einzelne Tasten brauchen ein Terminal. Tippe stattdessen gehe, gleite, springe und nimm.
key-unknown = Diese Taste tut nichts. Fragezeichen für die Tasten.
    .terse = Taste unbekannt, siehe ?
which-square = Auf welches Feld?
    .terse = welches Feld?
which-command = Tippe einen Befehl.
    .terse = Befehl?
history-start = Keine ältere Meldung.
    .terse = keine ältere Meldung
history-end = Keine neuere Meldung.
    .terse = keine neuere Meldung
keys-history = Komma und Punkt: ältere und neuere Meldungen. A: noch einmal. M: mehr.
keys-leave = C: einen Befehl tippen. X oder Escape: zurück zum Tippen.

help-explore = Damit gehst du mit einzelnen Tasten über das Brett. X oder Escape bringt dich zurück.
example-explore = erkunde
help-keys = Nennt die Tasten zum Erkunden.
example-keys = tasten
help-older = Geht eine Meldung zurück. Bild auf tut dasselbe, auch mitten in einer Zeile.
example-older = älter
help-newer = Geht eine Meldung vor. Bild ab tut dasselbe.
example-newer = neuer
help-step = Bewegt deinen Cursor um ein Feld. In anderen Befehlen steht das Wort hier für sein Feld.
example-step = gehe nord
example-slide = gleite nord
example-jump = springe e5
example-pick = nimm
example-touch = berühre e5
word-touch = berühre
