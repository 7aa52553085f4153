# Explore mode, and the history.

explore-on = Erkunden ab { $square }. Das Fragezeichen erklärt die Tasten, x beendet das Erkunden.{ $system ->
        [win32] { " " }Meldet dein Screenreader zusätzlich das Wort leer, halte bei den Pfeiltasten Umschalt gedrückt.
       *[other] { "" }
    }
    .terse = Erkunden ab { $square }, Tasten: ?, Ende: x
explore-off = Erkunden beendet.
    .terse = Erkunden beendet
explore-needs-terminal = Mit einzelnen Tasten erkunden kannst du nur in einem Terminal. Tippe stattdessen gehe, gleite, springe und nimm.
key-unknown = Diese Taste ist nicht belegt. Das Fragezeichen erklärt die Tasten.
    .terse = Taste unbekannt, siehe ?
which-square = Auf welches Feld?
    .terse = welches Feld?
which-command = Tippe einen Befehl.
    .terse = Befehl?
history-start = Keine ältere Meldung.
    .terse = keine ältere Meldung
history-end = Keine neuere Meldung.
    .terse = keine neuere Meldung
keys-history = Komma oder Bild auf: ältere Meldungen. Punkt oder Bild ab: neuere. A: wiederholen. M: mehr.
keys-leave = C: einen Befehl tippen. Fragezeichen: diese Tasten. X oder Escape: zurück zum Tippen.

help-explore = Damit gehst du mit einzelnen Tasten über das Brett. X oder Escape bringt dich zurück.
example-explore = erkunde
help-keys = Nennt die Tasten zum Erkunden.
example-keys = tasten
help-older = Geht eine Meldung zurück. Die Taste Bild auf tut dasselbe, auch mitten in einer Zeile.
example-older = älter
help-newer = Geht eine Meldung vor. Die Taste Bild ab tut dasselbe.
example-newer = neuer
help-step = Bewegt deinen Cursor um ein Feld. In anderen Befehlen steht das Wort hier für sein Feld.
example-step = gehe nord
example-slide = gleite nord
example-jump = springe e5
example-pick = nimm
example-touch = berühre e5
word-touch = berühre
