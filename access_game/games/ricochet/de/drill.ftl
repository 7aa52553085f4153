# Die Übung: Wo hält ein Roboter an?

menu-drill = Das Rätselbrett üben
usage-summary-drill = drill übt das Rätselbrett mit dir.
usage-drill =
    access-game drill oder access-game üben stellt zehn kurze Fragen, wo ein Roboter anhält, immer auf dem Rätselbrett.
    Beispiel: access-game üben
drill-offer = Wenn du dir das Rätselbrett einprägen willst, tippe üben.
    .terse = üben: das Brett einprägen
drill-welcome =
    { $count } Fragen zum Rätselbrett, dessen Mauern immer gleich bleiben. Antworte mit einem Feld, etwa d16, oder tippe überspringen.
    Du darfst mit schau, reihe oder rundgang nachsehen, aber dann gilt die Antwort nicht als gewusst.
    .terse = { $count } Fragen: Feld oder überspringen

drill-question = Frage { $number } von { $count }: { $question }
    .terse = { $number }: { $question }
drill-again = Noch einmal: { $question }
    .terse = nochmal: { $question }
drill-slides = { OPT(CAP($others), ". ") }{ CAP($robot) } steht auf { $square } und zieht nach { JOIN(FORM($ways, "von"), ", dann nach ") }. Wo hält { $robot } an?
    .terse = { OPT($others, ", ") }{ $robot } { $square } { SPACED($ways) }, wohin?
drill-other = { $robot } steht auf { $square }
    .terse = { $robot } { $square }
drill-stops = { CAP($robot) } kommt { JOIN($stops, ", dann ") }.
    .terse = { JOIN($stops, ", dann ") }
drill-stop = bis { $square }, gestoppt durch { $stopper }
    .terse = { $square } vor { $stopper }

drill-right = Richtig.
    .terse = richtig
drill-looked-up = Richtig, aber du hast nachgesehen.
    .terse = richtig, aber nachgesehen
drill-wrong = Nein.
    .terse = nein
drill-skipped = Übersprungen.
    .terse = übersprungen
drill-score = Gewusst: { $known } von { $asked }{ $learnt ->
        [0] { "" }
        [one] , und eine weitere im zweiten Anlauf
       *[other] , und { $learnt } weitere im zweiten Anlauf
    }.
    .terse = { $known } von { $asked } gewusst{ $learnt ->
        [0] { "" }
       *[other] , später { $learnt } mehr
    }
drill-end = Tippe üben für neue Fragen, rätsel für Rätsel auf diesem Brett, oder ende.
    .terse = tippe üben, rätsel oder ende
drill-is-over = Es ist keine Frage mehr offen.
    .terse = keine Frage offen
drill-no-target = Beim Üben gibt es kein Ziel. Nenne ein Feld oder eine Farbe.
    .terse = kein Ziel, nenne ein Feld
not-in-drill = Das geht nur in einer Partie. Antworte hier mit einem Feld, sieh mit schau nach oder tippe überspringen.
    .terse = nicht beim Üben, nenne ein Feld
would-answer = Damit würdest du { $square } antworten. Lass dafür das Fragezeichen weg.
    .terse = Antwort wäre { $square }
# Each line skips a question.
drill-no-idea =
    keine ahnung
    weiß nicht
    weiß ich nicht
    ich weiß nicht
    ich weiß es nicht
    weiter

word-drill = üben übung
word-skip = überspringen überspringe
word-question = frage
help-drill = Beginnt eine Übung: kurze Fragen, wo ein Roboter auf dem Rätselbrett anhält.
example-drill = üben
help-answer = Beantwortet die Frage der Übung. Das Feld allein genügt.
example-answer = d16
help-skip = Nennt die Antwort auf die Frage der Übung und geht zur nächsten.
example-skip = überspringen
help-question = Wiederholt die Frage der Übung.
example-question = frage
button-skip = Überspringen
button-question = Frage
button-drill = Neue Fragen
button-puzzle = Rätsel
