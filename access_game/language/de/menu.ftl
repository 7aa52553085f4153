# The menu, and its questions.

menu-which = Welches Spiel? Tippe seine Nummer oder ende. Wenn du neu bist, fang mit { OR($lessons) } an.
    .terse = welche Nummer? für Neue { OR($lessons) }
menu-learn = { $title } lernen
menu-learn-which = Welches Spiel möchtest du lernen? Tippe seine Nummer.
menu-join = Bei Freunden mitspielen
menu-stats = Deine Ergebnisse
menu-resume-lesson = { $title } weiter lernen? Tippe ja oder nein.
menu-resume = { $title } mit { AND($names) } weiterspielen? Tippe ja oder nein.
menu-host = Freunde zum Spielen einladen
menu-go-on = Eine gespeicherte Partie weiterspielen
# Further words that choose these two.
menu-host-words = gastgeber gäste
menu-go-on-words = weiter fortsetzen partien
menu-help = Tippe eine Zahl von 1 bis { $most }, oder nochmal für die Liste. Bei den Fragen danach wählt Enter allein das Übliche, und zurück führt zur vorigen.
    .terse = 1 bis { $most }, nochmal für die Liste
menu-go-on-which = Welche Partie möchtest du weiterspielen? Enter allein wählt die erste.
    .terse = welche Partie? Enter: 1
menu-older = Ältere Partien
# Like Enter, these name nobody else.
menu-players-alone = solo allein alleine ich
menu-players-help = Setze Kommas zwischen die Namen. Ein Computer heißt computer, computer leicht oder computer schwer. Mit zurück geht es zur vorigen Frage.
    .terse = Namen mit Komma, computer, oder zurück
name-is-command = "{ $name }" ist ein Wort des Spiels. Wenn du es als Namen meinst, tippe es noch einmal.
    .terse = { $name } ist ein Spielwort. als Name? erneut tippen
menu-rules = Besondere Regeln? Tippe hilfe für die Auswahl, oder nur Enter für keine.
    .terse = Sonderregeln? hilfe, Enter für keine
menu-rules-none = keine
menu-host-which = Zu welchem Spiel lädst du ein? Enter allein wählt das erste.
    .terse = welches Spiel? Enter: 1
menu-players-here = Wer spielt an dieser Tastatur? Tippe Namen mit Komma, oder nur Enter, wenn du hier allein bist.
    .terse = wer spielt hier? Namen oder Enter
menu-guests = Wie viele Gäste? Enter allein heißt: ein Gast.
    .terse = wie viele Gäste? Enter: 1
menu-guests-idle = gast gäste
menu-guests-help = Gäste spielen im eigenen Browser oder Terminal. Die Partie beginnt, wenn alle da sind.
    .terse = Gäste haben eigenen Browser oder Terminal
menu-who-may-join = Von wo dürfen Gäste dazukommen? Enter allein wählt das Erste.
    .terse = von wo? Enter: 1
menu-join-here = Nur von diesem Computer
menu-join-network = Auch von Handys und Computern in deinem Heimnetz. Nichts ist verschlüsselt
    .terse = Heimnetz, unverschlüsselt
