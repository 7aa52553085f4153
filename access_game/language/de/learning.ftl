# Der erste Start, das Menü, die Lektionen und die Ergebnisse.

first-own-language = Deutsch
first-language = Willkommen bei access-game. Welche Sprache? Tippe eine Zahl und drücke Enter. Drückst du nur Enter, gilt die erste.
first-way = Wie möchtest du dem Spiel folgen? Drückst du nur Enter, gilt Nummer eins.
first-unheard = access-game wartet auf deine Antwort. Die Taste Bild auf wiederholt die Frage. Wenn { $reader } dann stumm bleibt, tippe sprachausgabe screenreader und drücke Enter.
reader-running = { reader-name } läuft und liest dir dieses Fenster vor.
no-reader-running = Das Spiel hat keinen Screenreader gefunden und spricht deshalb selbst.
voice-ends = Nach der nächsten Frage verstummt die Stimme des Spiels. Wenn du sie brauchst, tippe sprachausgabe an.
two-voices = { reader-name } läuft auch. Wenn du alles doppelt hörst, tippe sprachausgabe aus.
reader-name = { $reader ->
        [Narrator] Die Windows-Sprachausgabe
       *[other] { $reader }
    }
    .dative = { $reader ->
        [none] meinem Screenreader
        [Narrator] der Windows-Sprachausgabe
       *[other] { $reader }
    }
way-reader = Mit { reader-name.dative }
way-voice = Mit der eigenen Stimme des Spiels
way-braille = Nur in Braille, mit { reader-name.dative }
way-display = Auf einer Braillezeile, über BRLTTY
way-sight = Am Bildschirm, mit gezeichnetem Brett
first-name = Wie heißt du? Drückst du nur Enter, heißt du { $name }.
    .terse = wie heißt du? Enter: { $name }
first-done = Hallo, { $name }. Ändern kannst du das alles im Spiel mit dem Befehl einstellungen.
    .terse = hallo { $name }
next-part = Tippe mehr für Teil { $part } von { $parts }.
    .terse = mehr: Teil { $part } von { $parts }

would-begin-lesson = Damit würde Lektion { $part } beginnen: { $title }.
    .terse = Lektion { $part } würde beginnen
tutor-heading = Lektion { $part } von { $parts }: { $title }.
    .terse = Lektion { $part } von { $parts }, { $title }
tutor-welcome = Schließe jede Zeile mit Enter ab. Der Befehl lektion wiederholt deine Aufgabe. Mit ende hörst du auf und kannst ein andermal weitermachen.
tutor-next = Drücke Enter für die nächste Lektion: { $title }.
    .terse = Enter: nächste Lektion
tutor-end = Das war die letzte Lektion. Drücke Enter für eine richtige Partie oder tippe ende.
    .terse = Geschafft! Enter startet eine Partie
tutor-basics-end = Das waren die Grundlagen, du kannst jetzt spielen. Drücke Enter für eine richtige Partie. Oder tippe weiter für die Lektionen für Fortgeschrittene, zuerst: { $title }.
    .terse = Grundlagen geschafft! Enter: Partie, weiter: für Fortgeschrittene
tutor-again = Die Stellung ist wieder aufgebaut.
    .terse = neu aufgebaut
tutor-range = Es gibt die Lektionen 1 bis { $most }; nenne eine davon.
tutor-unknown = Diese Lektion gibt es in dieser Version nicht; beginne mit tutorial von vorn.
word-lesson = lektion lektionen aufgabe
word-tour = rundgang
word-stats = statistik ergebnisse
help-lesson = Wiederholt deine Aufgabe. "lektion alle" nennt die Lektionen, "lektion 3" öffnet eine, und "nächste lektion" überspringt diese.
example-lesson = lektion
help-tour = Beschreibt das Brett in Teilen, vom Ganzen bis ins Einzelne.
example-tour = rundgang
example-rules = regeln
help-stats = Nennt deine Ergebnisse oder die der Person, die du angibst.
example-stats = statistik

stats-of = Ergebnisse von { $name }.
    .terse = Ergebnisse von { $name }
stats-none = { $name } hat noch keine Ergebnisse.{ OPT(" Es gibt welche von ", AND($others), ".") }
    .terse = keine Ergebnisse für { $name }{ OPT(", nur für ", $others) }
stats-easy = leicht
stats-medium = mittel
stats-hard = schwer
stats-puzzles = Rätsel, { $level }: { $solved } von { $tried } gelöst{ OPT(", ", $over) }.
    .terse = { $level } { $solved } von { $tried }{ OPT(", ", $over) }
stats-with-hints = Rätsel, { $level }: { $solved } von { $tried } ohne Tipps gelöst{ OPT(", ", $over) }. Mit Tipps gelöst: { $hinted }.
    .terse = { $level } { $solved } von { $tried }, mit Tipps { $hinted }{ OPT(", ", $over) }
stats-over = { $over ->
        [0] ohne überflüssigen Zug
        [one] mit einem Zug zu viel
       *[other] mit insgesamt { $over } Zügen zu viel
    }
    .terse = Züge zu viel: { $over }
stats-rating = Rätselwertung { $rating }, nach { $count ->
        [one] einem Rätsel
       *[other] { $count } Rätseln
    }.
    .terse = Wertung { $rating }, Rätsel: { $count }
stats-time = Zeit für ein gelöstes Rätsel: meist { $usual }, zuletzt { $last }.
    .terse = Zeit meist { $usual }, zuletzt { $last }
stats-seconds = { $seconds ->
        [one] eine Sekunde
       *[other] { $seconds } Sekunden
    }
    .short = { $seconds } s
stats-minutes = { $minutes ->
        [one] eine Minute
       *[other] { $minutes } Minuten
    }{ $seconds ->
        [0] { "" }
       *[other] { " " }und { stats-seconds }
    }
    .short = { $minutes } min { $seconds } s
stats-strongest = Stärkstes Thema: { $theme }. Gelöst: { $solved } von { $tried }.
    .terse = am stärksten: { $theme }, { $solved } von { $tried }
stats-weakest = Schwächstes Thema: { $theme }. Gelöst: { $solved } von { $tried }.
    .terse = am schwächsten: { $theme }, { $solved } von { $tried }
stats-only-theme = Bisher einziges Thema: { $theme }. Gelöst: { $solved } von { $tried }.
    .terse = einziges Thema: { $theme }, { $solved } von { $tried }
stats-train = Trainieren kannst du das mit puzzle { $word }.
    .terse = trainiere mit puzzle { $word }
stats-streak = Tagesrätsel: { $days ->
        [0] zurzeit keine Serie
        [one] der erste Tag einer Serie
       *[other] { $days } Tage in Folge
    }.
    .terse = Tagesrätsel in Folge: { $days }
stats-games = { $title }: { $won } von { $played } gewonnen.
    .terse = { $title } { $won } von { $played } gewonnen
results-newer = Die Ergebnisse stammen aus einer neueren Version und werden weder gelesen noch ergänzt. Sie liegen in { $path }
results-unwritable = Das Ergebnis lässt sich nicht in { $path } festhalten: { CAP($cause) }. Beim nächsten Ergebnis versucht das Spiel es wieder.
results-skipped = Zeile { $line } der Ergebnisse ist unlesbar und zählt nicht mit. Sie steht in { $path }
word-player = spieler spielerin
help-player = Nennt oder ändert deinen Namen für neue Partien.
example-player = spieler jörg
player-is = In neuen Partien heißt du { $name }.
    .terse = neue Partien als { $name }
setting-usual = wie üblich
setting-chosen = selbst gewählt
