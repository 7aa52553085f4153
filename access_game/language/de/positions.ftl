# Positions in plain text, and `setup`. A term- entry lists words that only positions use.

term-none = keine kein keiner keinen keins ohne nichts nein
term-undo = zurück
term-anew = anfang
# These join the ends of a range, and those may go before them.
range-words = bis nach zu zum zur einschließlich
range-openers = hoch runter hinauf hinunter

fact-absent = { $colour } keine
fact-twice = "{ $second }" widerspricht "{ $first }"; behalte eines von beiden.
    .terse = { $second } widerspricht { $first }
fact-outside = "{ $text }" steht außerhalb des JSON oder des Codes und ginge verloren; nimm es in die Stellung auf oder setze # davor.
or-title = { $reason } Falls die Zeile eine Überschrift ist, setze # davor.
position-sign = Das Zeichen { $sign } passt nicht in eine Stellung. Beispiel: { $example }.
    .terse = { $sign } passt nicht, etwa { $example }
position-aside = Namen und Bemerkungen wie "{ $word }" gehören nicht in eine Stellung; lass das samt Klammern weg.
    .terse = keine Namen oder Bemerkungen, lass { $word } weg
range-open = Der Bereich ab { $first } hat kein Ende; ergänze sein letztes Feld.
    .terse = Bereich ab { $first } ohne Ende
range-crooked = { $first } und { $last } liegen nicht in einer Reihe oder Spalte und bilden keinen Bereich; zähle die Felder mit Kommas auf.
    .terse = { $first } bis { $last } ist nicht gerade
range-unclear = Das könnte ein Bereich sein. Dann schreibe "{ $first } bis { $last }" ohne etwas dazwischen, sonst setze dort ein Komma.
    .terse = Bereich? { $first } bis { $last }, sonst Komma
list-too-long = Diese Liste hat mehr als { $most } Wörter und Felder; teile sie auf.
facts-too-many = Eine Stellung hat höchstens { $most } Angaben oder Zeilen; lösche die doppelten.
position-lacks = { $path }: { $reason }{ OPT(" ", JOIN($skipped, " ")) }
position-not-code = { $path }, Zeile { $line }: Das folgt auf eine Spiel-ID oder einen Dump, ist aber keins von beiden; lösche es oder setze # davor.
position-code-endless = { $path }, Zeile { $line }: Dieser Dump ist nach { $most } Zeichen noch nicht zu Ende; sein letztes Ausrufezeichen fehlt.
code-other-game = Das ist eine Stellung für { $title }; nimm dafür play { $game } oder { $command }.
code-with-more = "{ $text }" gehört nicht zur Spiel-ID oder zum Dump; lass es weg.
    .terse = { $text } gehört nicht zum Code
position-other-game = { $path } ist eine Stellung für { $title }; nimm dafür play { $game } oder { $command }.

note-skipped = Übersprungen in Zeile { $line }: { $text }
    .terse = Zeile { $line } übersprungen: { $text }
note-bullet = Der Strich in Zeile { $line } gilt als Aufzählungszeichen. Wenn du auch die Felder dazwischen meinst, schreibe "{ $first } bis { $last }".
    .terse = Zeile { $line }: Aufzählung, nicht { $first } bis { $last }
note-page = Nur der Teil nach Zeile { $line } wurde gelesen.
    .terse = gelesen ab Zeile { $line }
note-repeated = Zeile { $line } wiederholt "{ $fact }"; das zählt nur einmal.
    .terse = Zeile { $line } wiederholt { $fact }
note-more = { $count } weitere Zeilen wurden übersprungen, wiederholen eine Angabe oder haben einen unklaren Strich.
    .terse = { $count } weitere übersprungen, doppelt oder unklar
note-ignored = Im JSON nicht beachtet: { $entries }. Eine Stellung hat { AND($known) }.
    .terse = nicht beachtet: { $entries }
notes-cut = Weitere Hinweise sind ausgelassen; ohne --json kommen alle.

setup-begins = Aufbau: Gib die Stellung deines Bretts ein. Mit zurück nimmst du eine Angabe zurück, mit abbrechen verlässt du den Aufbau.
    .terse = Aufbau, möglich: zurück, abbrechen
setup-goes-on = Der Aufbau geht weiter. Bisher: { $facts }. Tippe anfang, um neu zu beginnen.
    .terse = Aufbau bisher: { $facts }; anfang löscht
setup-help = Beantworte die Frage oder nenne etwas noch einmal, um es zu berichtigen. Außerdem: wo, zurück, anfang, abbrechen.
    .terse = antworte oder berichtige; wo, zurück, anfang, abbrechen
setup-noted = { CAP($facts) }.
    .terse = { $facts }
setup-replaced = { CAP($facts) }. Das ersetzt: { $earlier }.
    .terse = { $facts }; ersetzt { $earlier }
setup-all-replaced = Das ersetzt deine bisherigen Angaben.
    .terse = bisherige Angaben ersetzt
setup-as-before = { CAP($fact) }, wie in der laufenden Partie.
    .terse = { $fact }, wie bisher
setup-kept-apart = In einer anderen Partie wurde inzwischen ein Aufbau gespeichert, darum bleiben deine Angaben nur für diese Partie erhalten.
    .terse = anderer Aufbau gespeichert; deiner bleibt bei dieser Partie
setup-left-out = Diese Stellung hat { $seats } Plätze, also { COUNT($names) ->
        [1] spielt
       *[other] spielen
    } { AND($names) } nicht mit. Damit alle mitspielen, ergänze je eine Farbe.
    .terse = { $seats } Plätze, ohne { $names }
setup-example-yes = ja
setup-so-far = Bisher: { $facts }.
    .terse = { $facts }
setup-undone = Zurückgenommen.
    .terse = zurückgenommen
setup-word-alone = Im Aufbau steht { $word } allein, ohne weitere Wörter.
    .terse = tippe nur { $word }
setup-nothing-to-undo = Es gibt keine Angabe zum Zurücknehmen.
    .terse = nichts zurückzunehmen
setup-decoded = Der Code gibt die ganze Stellung an, mit { $facts }.
    .terse = Code gelesen: { $facts }
setup-dump-goes-on = Füge den Rest des Dumps ein.
    .terse = Rest des Dumps?
setup-would-note = Das würde eintragen: { $facts }.
    .terse = würde eintragen: { $facts }
setup-would-replace = Das würde eintragen: { $facts }. Es würde ersetzen: { $earlier }.
    .terse = würde eintragen: { $facts }; ersetzt { $earlier }
setup-would-skip = Das würde diese Frage überspringen.
    .terse = würde die Frage überspringen
setup-would-undo = Das würde deine letzte Angabe zurücknehmen.
    .terse = würde die letzte Angabe löschen
setup-would-clear = Das würde alle deine Angaben löschen.
    .terse = würde alles löschen
setup-would-leave = Damit kämst du zur Partie zurück; deine Angaben blieben erhalten.
    .terse = würde zur Partie zurückführen
setup-would-play = Das würde eine neue Partie mit dieser Stellung beginnen.
    .terse = würde die Partie beginnen
setup-anew = Alles ist gelöscht.
    .terse = gelöscht
setup-left = Zurück in der Partie. Deine Angaben bleiben für den nächsten Aufbau erhalten.
    .terse = zurück in der Partie, Angaben bleiben
setup-impossible = { $reason } Berichtige das oder tippe zurück.
setup-complete = Die Stellung ist vollständig. Tippe ja zum Spielen oder wo zum Prüfen, oder berichtige etwas.
    .terse = fertig, spielen: ja, prüfen: wo
setup-written = Die bisherige Partie bleibt gespeichert. Diese Stellung steht auch in { $path }
    .terse = Stellung gespeichert, { $path }

word-setup = aufbau aufbauen
help-setup = Fragt die Stellung eines echten Bretts Stück für Stück ab und beginnt damit eine neue Partie.
example-setup = aufbau
setup-no-answer = Das beantwortet die Frage nicht.
    .terse = das passt nicht zur Frage
setup-nothing-yet = Du hast noch nichts eingegeben.
    .terse = noch nichts

# With nothing but a number or a date, these make a title.
title-nouns = brett roboter teil
