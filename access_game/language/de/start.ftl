# What is said before a game runs. A refusal here is one sentence on standard error.

# Words that an answer from a list may have besides its number.
answer-idle = nummer nr bitte
answer-unclear = "{ $answer }" steht nicht zur Wahl. Tippe nur eine Zahl von 1 bis { $most }.
    .terse = tippe eine Zahl, 1 bis { $most }
answer-fits-many = "{ $answer }" passt auf mehrere Einträge. Tippe { OR($numbers) }.
    .terse = mehrdeutig, tippe { OR($numbers) }
answer-not-yes-or-no = "{ $answer }" ist kein klares Ja oder Nein.
    .terse = nur ja oder nein
answer-would-choose = Ohne Fragezeichen wählst du damit: { $choice }.
    .terse = das wäre: { $choice }
answer-only-asked = Das war eine Frage, darum ist nichts gewählt. Antworte ohne Fragezeichen.
    .terse = antworte ohne Fragezeichen
position-named = Stellung { $name }:
position-first-of-many = Die Datei enthält mehrere Stellungen, dies ist die erste.

subcommand-unknown = "{ $word }" ist kein Befehl; nimm { OR($known) }, oder lies mit --help nach.
game-unknown = Nenne nach { $command } ein Spiel: { OR($known) }.
argument-stray = "{ $word }" ist ein Wort zu viel; --help zeigt, was erwartet wird.
file-needed = { $command } braucht eine Datei mit Stellungen oder einen Strich für die Standardeingabe.
option-unknown = Die Option { $option } ist unbekannt; { COUNT($near) ->
        [0] --help hinter einem Befehl nennt seine Optionen.
       *[other] meinst du { $near }?
    }
option-misplaced = Die Option { $option } passt nicht zu { $command }; sie gehört zu { OR($right) }.
option-needs-value = Die Option { $option } braucht einen Wert; --help zeigt, welchen.
option-takes-no-value = Die Option { $option } hat keinen Wert; gib sie allein an.
option-with-position = Die Option { $option } kann eine Stellung nicht ändern; lass eines von beiden weg.
timer-range = "{ $value }" geht nicht für die Sanduhr; nimm { $least } bis { $most } Sekunden oder aus.
seed-unreadable = "{ $value }" geht nicht als Startwert; nimm eine ganze Zahl mit höchstens 18 Ziffern.
table-unknown = liblouis kann die Brailletabelle "{ $table }" nicht verwenden; versuche { OR($near) }.
player-count = Dieses Spiel ist für { $least } bis { $most } Personen, nicht für { $count }.
name-twice = Den Namen { $name } gibt es zweimal; gib allen einen eigenen.
name-unusable = "{ $name }" geht nicht als Name; ein Name hat mindestens einen Buchstaben und höchstens { $most } Zeichen.
name-with-level = "{ $name }" geht nicht als Name; nur ein Computer hat eine Stufe, etwa computer:schwer.
fault = Das Spiel ist wegen eines Fehlers stehen geblieben; mit resume geht es beim letzten gespeicherten Zug weiter: { $detail }

## Files

file-unreadable = { $path } lässt sich nicht lesen: { CAP($cause) }.
file-unwritable = { $path } lässt sich nicht schreiben: { CAP($cause) }.
file-too-large = { $path } ist zu groß; die Grenze liegt bei { $most } Megabyte.
nothing-to-resume = Es gibt keine angefangene Partie; beginne eine mit play oder nenne nach resume eine Datei.
save-foreign = { $path } ist keine gespeicherte Partie; mit einer Stellung beginnst du über play und --position.
save-newer = { $path } stammt aus einer neueren Version; aktualisiere das Spiel.
save-in-use = { $path } ist schon in einem anderen Fenster geöffnet; beende die Partie erst dort.
save-would-overwrite = { $path } enthält schon etwas anderes; nenne nach --save eine andere Datei.
position-unsupported = Das Spiel { $game } kann nicht mit einer Stellung beginnen; lass --position weg.
position-none = { $path } enthält keine Stellung; schreibe Zeilen wie "rot c5" oder JSON.
position-too-long = { $path }, Zeile { $line }: Diese Stellung hat mehr als { $most } Zeichen, oder ihre schließende Klammer fehlt.
position-too-deep = { $path }, Zeile { $line }: Hier stecken mehr als { $most } Klammern ineinander.
output-unwritable = Die Ausgabe lässt sich nicht schreiben: { CAP($cause) }.
position-not-json = { $path }, Zeile { $line }: Das ist kein gültiges JSON; prüfe Kommas, Anführungszeichen und geschweifte Klammern.
position-wrong = { $path }, Zeile { $line }: { $reason }
field-missing = Der Eintrag "{ $field }" fehlt.
field-twice = Der Eintrag "{ $field }" steht doppelt da; entferne einen.
field-not-object = Der Eintrag "{ $field }" muss ein Objekt in geschweiften Klammern sein.
field-not-list = Der Eintrag "{ $field }" muss eine Liste in eckigen Klammern sein.
field-choice = "{ $value }" geht nicht für { $field }; nimm { OR($choices) }.
field-square = "{ $value }" unter { $field } ist kein Feld dieses Bretts; ein Feld heißt zum Beispiel e5.
transcript-encoded = Die Mitschrift kann nicht in { $path } stehen, denn die Datei ist kein Text in UTF-8; nenne eine andere.
transcript-pipe = Die Mitschrift kann nicht in { $path } stehen, denn das ist eine Pipe; nenne eine gewöhnliche Datei.
