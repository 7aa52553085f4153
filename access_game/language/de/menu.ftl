# The menu, and its questions.

menu-which = Welches Spiel? Tippe eine Nummer oder ende. Neu hier? Dann fang mit { OR($lessons) } an.
    .terse = Nummer wählen. Neu hier? { OR($lessons) }
menu-learn = { $title } lernen
menu-learn-which = Welches Spiel möchtest du lernen? Tippe seine Nummer.
menu-join = Bei Freunden mitspielen
menu-stats = Deine Ergebnisse
menu-resume-lesson = { $title } weiterlernen? Tippe ja oder nein.
menu-resume = { $title } mit { AND($names) } weiterspielen? Tippe ja oder nein.
menu-host = Freunde zum Spielen einladen
menu-go-on = Eine gespeicherte Partie weiterspielen
# Further words that choose these two.
menu-host-words = gastgeber gäste
menu-go-on-words = weiter fortsetzen partien
menu-help = Tippe eine Zahl von 1 bis { $most }. Mit nochmal wiederholst du die Liste. Bei den Fragen danach wählst du mit Enter die Vorgabe, und mit zurück kommst du zur vorigen Frage.
    .terse = 1 bis { $most }, nochmal für die Liste
menu-go-on-which = Welche Partie möchtest du weiterspielen? Mit Enter wählst du die erste.
    .terse = welche Partie? Enter: 1
menu-older = Ältere Partien
# Like Enter, these name nobody else.
menu-players-alone = solo allein alleine ich
menu-players-help = Setze Kommas zwischen die Namen. Ein Computer heißt computer, computer leicht oder computer schwer. Mit zurück geht es zur vorigen Frage.
    .terse = Namen mit Kommas, auch computer
name-is-command = "{ $name }" ist ein Wort des Spiels. Wenn du es als Namen meinst, tippe es noch einmal.
    .terse = { $name } ist ein Wort des Spiels. Als Name? Dann noch einmal tippen
menu-rules = Besondere Regeln? Tippe hilfe für die Auswahl oder drücke Enter für keine.
    .terse = besondere Regeln? hilfe, Enter: keine
menu-rules-none = keine
menu-host-which = Zu welchem Spiel lädst du ein? Mit Enter wählst du das erste.
    .terse = welches Spiel? Enter: 1
menu-players-here = Wer spielt an dieser Tastatur? Tippe die Namen, durch Kommas getrennt. Bist du hier allein, drücke nur Enter.
    .terse = wer spielt hier? Namen oder Enter
menu-guests = Wie viele Gäste? Für einen Gast genügt Enter.
    .terse = wie viele Gäste? Enter: 1
menu-guests-idle = gast gäste
menu-guests-help = Gäste spielen im eigenen Browser oder Terminal. Die Partie beginnt, wenn alle da sind.
    .terse = Gäste spielen im Browser oder Terminal
menu-who-may-join = Von wo dürfen Gäste dazukommen? Mit Enter wählst du Nummer eins.
    .terse = Gäste von wo? Enter: 1
menu-join-here = Nur von diesem Computer
menu-join-network = Auch von Handys und Computern in deinem Heimnetz. Nichts ist verschlüsselt
    .terse = Heimnetz, unverschlüsselt
