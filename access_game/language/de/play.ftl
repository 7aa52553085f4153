# What is said in every game.

more = Noch { $count ->
        [one] ein Eintrag
       *[other] { $count } Einträge
    }, tippe mehr.
    .terse = mehr: { $count }
    .full = Noch { $count ->
        [one] ein Eintrag, tippe mehr
       *[other] { $count } Einträge. Tippe mehr für die nächsten oder mehr alle für alle auf einmal
    }.
nothing-yet = Es ist noch nichts geschehen.
    .terse = noch nichts
choices = { $words }
no-choices = Hier passt kein Wort. Tippe hilfe für die Befehle.
    .terse = kein Wort passt
resumed = Die Partie geht weiter.
    .terse = fortgesetzt
keyboard-with = { $name } hat die Tastatur.
    .terse = { $name } hat die Tastatur
keyboard-follows-turn = Die Tastatur hat, wer dran ist, also { $name }.
    .terse = Tastatur bleibt bei { $name }
verbosity-set = Umfang: { $level }.
    .terse = Umfang { $level }
language-set = Deutsch.
    .terse = Deutsch
language-of = { $name } spielt jetzt auf { $language ->
        [en] Englisch
        [de] Deutsch
       *[other] { $language }
    }.
board-written = Das Brett steht in der Datei { $path }
    .terse = Brett gespeichert in { $path }
saved = Die Partie wird nach jedem Zug gespeichert, in { $path }
    .terse = gespeichert, { $path }
not-saved = Nicht gespeichert: Diese Datei lässt sich immer noch nicht schreiben: { $path }
leave = Partie verlassen? Sie ist gespeichert. Tippe ja oder nein.
    .terse = verlassen? ja oder nein
leave-unsaved = Partie verlassen, obwohl sie nicht gespeichert ist? Tippe ja oder nein.
    .terse = nicht gespeichert! verlassen? ja oder nein
playing-on = Die Partie geht weiter.
    .terse = es geht weiter
left = Gespeichert. Beim nächsten Start von access-game kannst du weiterspielen.
    .terse = gespeichert, weiter beim nächsten Start
left-unsaved = Die letzten Züge sind nicht gespeichert.
goodbye = Bis bald.
    .terse = bis bald
how-to-leave = Zum Beenden tippe ende.
    .terse = tippe ende

name-is-word = { $name } ist auch ein Wort des Spiels. Meinst du in einem Befehl die Person, tippe platz { $seat }.
    .terse = { $name } ist auch ein Wort des Spiels, für die Person tippe platz { $seat }

## A line with a question mark

would-give = Das ergäbe:
    .terse = ergäbe:
would-run = Das wäre der Befehl { $word }: { $what }
    .terse = wäre { $word }
would-set = Die Einstellung { $word } steht auf { $now }. Danach stünde sie auf { $value }.
    .terse = { $word } ist { $now }, wäre { $value }
would-seat = Damit bekäme { $name } die Tastatur.
    .terse = Tastatur ginge an { $name }
would-follow = Danach käme: { $commands }.
    .terse = danach { $commands }
only-asked = Du hast nur gefragt, es bleibt alles, wie es ist.
    .terse = nur gefragt, nichts geändert
still-asking = Die Frage ist noch offen. Tippe ja oder nein.
    .terse = noch offen, tippe ja oder nein
answer-awaited = Das war eine Frage, es bleibt alles, wie es ist. Tippe ja oder nein, ohne Fragezeichen.
    .terse = nur gefragt, tippe ja oder nein

## Refusals

unknown-command = "{ $word }" ist in diesem Spiel kein Befehl. Tippe hilfe für die Liste.
    .terse = { $word } unbekannt, siehe hilfe
misspelt = "{ $word }" ist unbekannt. Meinst du { $near }?
    .terse = { $word } unbekannt, { $near }?
other-word = "{ $word }" geht hier nicht. Meinst du { $near }?
    .terse = { $word } geht nicht, { $near }?
two-commands = "{ $first }" und "{ $second }" ergeben zusammen keinen Befehl. Meinst du zwei Befehle, setze ein Semikolon dazwischen.
    .terse = { $first } und { $second }: zwei Befehle mit Semikolon trennen
chain-unclear = Die Zeile lässt sich auf zwei Arten lesen. Trenne die Befehle mit einem Semikolon.
    .terse = unklar, Befehle mit Semikolon trennen
name-or-word = "{ $name }" kann die Person sein oder das Wort. Trenne Befehle mit einem Semikolon und tippe platz { $seat } für die Person.
    .terse = { $name }: Person oder Wort? Semikolon setzen oder platz { $seat }
name-alone = "{ $word }" ist ein Name und kein Befehl. Zu einem Befehl gehört höchstens ein Name. Tippe hilfe für die Befehle.
    .terse = { $word } ist ein Name, es fehlt ein Befehl
asks-back = Nach "{ $command }" kann eine Rückfrage kommen, darum muss es am Ende der Zeile stehen.
    .terse = { $command } muss am Ende stehen
nothing-asked = Es ist keine Frage offen, auf die "{ $word }" antworten könnte. Tippe hilfe für die Befehle.
    .terse = keine Frage offen, siehe hilfe
stray-word = "{ $word }" passt hier nicht. Beispiel: { $example }.
    .terse = { $word } passt nicht, etwa { $example }
incomplete = Da fehlt etwas. Beispiel: { $example }.
    .terse = unvollständig, etwa { $example }
line-too-long = Die Zeile ist zu lang. Erlaubt sind { $most } Zeichen.
line-too-many = In eine Zeile passen höchstens { $most } Befehle.
    .terse = höchstens { $most } Befehle
line-not-begun = Aus dieser Zeile wurde nichts ausgeführt.
    .terse = nichts ausgeführt
line-stopped = Ausgeführt: { $done }. Nicht ausgeführt: { $left }.
    .terse = erledigt: { $done }; nicht: { $left }
unclear-colour = Grün oder Gelb? Tippe gr oder ge.
    .terse = grün oder gelb? gr, ge
colour-absent = { $colour } spielt nicht mit. Es gibt { AND($colours) }.
    .terse = kein { LONG($colour) }, nur { SPACED($colours) }
off-the-board = { $square } liegt nicht auf dem Brett. Es gibt die Spalten a bis { $column } und die Reihen 1 bis { $row }.
    .terse = { $square } außerhalb, a1 bis { $column }{ $row }
which-row = Welche Reihe? Tippe reihe und eine Zahl von 1 bis { $row }.
    .terse = welche Reihe? 1 bis { $row }
which-column = Welche Spalte? Tippe spalte und einen Buchstaben bis { $column }.
    .terse = welche Spalte? bis { $column }
stray-or-name = "{ $word }" passt hier nicht. Lass es weg. Falls es ein Name sein soll, tippe { OR($names) }.
    .terse = { $word } passt nicht, Namen: { $names }
name-or-seat = Willst du für jemand anderen spielen, tippe zuerst platz und den Namen. Soll { $name } dein neuer Name sein, setze ihn in Anführungszeichen.
    .terse = tippe platz oder setze Anführungszeichen
name-unknown = So heißt niemand an dieser Tastatur. Tippe { OR($names) }.
    .terse = wer? { $names }
not-your-turn = Das geht nicht: { $name } ist dran.
    .terse = geht nicht, { $name } ist dran
only-computers = Hier spielen nur Computer. Du kannst fragen, aber nicht ziehen.
    .terse = nur Computer spielen
game-is-over = Die Partie ist zu Ende. Tippe stand für das Ergebnis, sonst revanche oder ende.
    .terse = Partie aus: stand, revanche oder ende
action-not-allowed = Das geht jetzt nicht. Mit hilfe erfährst du, was gerade möglich ist.
    .terse = jetzt nicht, siehe hilfe

## Help

commands-act = Spielen: { $words }.
commands-try = Probieren: { $words }.
commands-look = Fragen: { $words }.
commands-walk = Erkunden: { $words }.
commands-general = Außerdem: { $words }.
help-all-offered = Alle Befehle nennt hilfe alle. Mehr erfährst du mit hilfe regeln oder mit hilfe und einem Befehl.
    .terse = siehe hilfe alle, hilfe regeln
learn-more = Mehr erfährst du mit hilfe regeln oder mit hilfe und einem Befehl.
    .terse = siehe hilfe regeln, hilfe mit Befehl
help-on = { $what } Beispiel: { $example }.{ OPT(" Kurz: ", OR($short), ".") }
help-repeat = Wiederholt die letzte Antwort und alles Neue seitdem. Eine leere Zeile tut dasselbe.
example-repeat = nochmal
help-more = Setzt eine Liste fort oder wiederholt die letzte Antwort ausführlich. "mehr alle" nennt den ganzen Rest.
example-more = mehr alle
help-last = Nennt die letzten Ereignisse, ohne deine Fragen.
example-last = letzte 5
help-seat = Gibt die Tastatur weiter. Nenne dazu einen Namen oder die Nummer des Platzes. Jede Person hat ihr eigenes Probebrett und ihren eigenen Umfang.
example-seat = platz ben
help-verbosity = Wechselt zwischen knapp, normal und ausführlich. Knappe Zeilen passen auf eine Braillezeile mit 40 Modulen.
example-verbosity = umfang knapp
help-language = Wechselt zwischen Deutsch und Englisch, mit einem Namen nur für diese Person. Die Befehle gelten immer in beiden Sprachen.
example-language = sprache englisch
help-save = Sagt, wo die Partie gespeichert ist. Das geschieht nach jedem Zug von selbst.
example-save = speichern
help-help = Nennt, was du jetzt tippen kannst, oder erklärt einen Befehl. "hilfe alle" nennt alle Befehle.
example-help = hilfe wo
help-quit = Speichert die Partie und beendet das Spiel, fragt aber vorher nach.
example-quit = ende
help-row = Sagt, was in einer Reihe ist. Reihe 1 liegt im Süden.
example-row = reihe 5
help-column = Sagt, was in einer Spalte ist, von Süden nach Norden.
example-column = spalte e
help-square = Sagt, was auf einem Feld ist. Das Feld allein genügt auch.
example-square = feld e2
help-board = Beschreibt das Brett Reihe für Reihe, von Norden her. "brett datei" schreibt es in eine Datei.
example-board = brett
help-status = Sagt, was jetzt zu tun ist und wie es steht.
example-status = stand

## Files

save-failed = Die Partie lässt sich nicht in { $path } speichern: { CAP($cause) }. Du erfährst es, sobald es wieder geht.
save-recovered = Die Partie wird wieder gespeichert.
save-set-aside = Die ältere Partie aus dieser Datei liegt jetzt in { $path }
settings-newer = Die Einstellungen gelten nicht, denn sie stammen aus einer neueren Version. Sie stehen in { $path }
transcript-unwritable = Die Mitschrift lässt sich nicht in { $path } schreiben, denn { $cause }; nenne eine andere Datei.
transcript-taken = Die Mitschrift kann nicht in { $path } stehen, denn das Spiel braucht diese Datei für etwas anderes; nenne eine andere.
transcript-failed = Die Mitschrift lässt sich nicht mehr in { $path } schreiben: { CAP($cause) }. Die Partie geht weiter.
cause-missing = die Datei oder den Ordner gibt es nicht
cause-folder = das ist ein Ordner
cause-forbidden = der Zugriff ist nicht erlaubt
cause-full = der Datenträger ist voll
cause-in-use = eine andere Partie benutzt die Datei
cause-other = das System meldet "{ $detail }"

## Langsame Antworten

cancelled = Abgebrochen.
    .terse = abgebrochen
nothing-to-cancel = Es läuft keine Suche, die du abbrechen könntest.
    .terse = nichts abzubrechen
help-cancel = Bricht eine Suche ab, die zu lange dauert, etwa die nach einem Tipp, einem Rätsel oder dem Zug eines Computers. Strg-C wirkt genauso.
example-cancel = abbrechen
word-cancel = abbrechen

## The bell

bell-on = Die Glocke läutet, wenn du dran bist und wenn die Sanduhr zu laufen beginnt.
    .terse = Glocke an
bell-off = Die Glocke ist aus.
    .terse = Glocke aus
help-bell = Läutet die Glocke des Terminals, wenn du dran bist und wenn die Sanduhr zu laufen beginnt.
example-bell = glocke an
