# One game after another at the same table.

word-rematch = revanche
help-rematch = Beginnt die nächste Partie mit denselben Leuten und Regeln und zählt die Siege des Abends weiter. Dahinter kannst du ein anderes Spiel oder andere Regeln nennen, mit standard die üblichen. "revanche?" zählt die Regeln auf.
example-rematch = revanche hindernislauf klassisch
rematch-offer = Tippe revanche für eine neue Partie oder ende zum Aufhören.
    .terse = tippe revanche oder ende
rematch-offer-guest = Tippe revanche, wenn du dir eine neue Partie wünschst, oder ende zum Aufhören.
    .terse = tippe revanche oder ende
rematch-unfinished = Diese Partie ist nicht zu Ende. Sie bleibt gespeichert und zählt für niemanden. Trotzdem die nächste beginnen? Tippe ja oder nein.
    .terse = läuft noch. Neue Partie? ja oder nein
rematch-in-lesson = In einer Lektion gibt es keine Revanche. Tippe lektion nochmal oder nächste lektion.
    .terse = lektion nochmal oder nächste lektion
rematch-begins = Revanche.
    .terse = Revanche
rematch-other-game = Weiter geht es mit { $title }.
    .terse = weiter mit { $title }
rules-now = { COUNT($rules) ->
        [0] Es gelten wieder die üblichen Regeln.
       *[other] Jetzt gilt: { $rules }.
    }
    .terse = { COUNT($rules) ->
        [0] übliche Regeln
       *[other] Regeln: { $rules }
    }
rematch-saved-apart = Diese Partie bekommt eine eigene Datei. Die letzte bleibt in { $path }
    .terse = neue Datei, letzte Partie bleibt in { $path }
would-rematch = Das würde { $title } für { AND($names) } beginnen, { COUNT($rules) ->
        [0] mit den üblichen Regeln.
       *[other] mit diesen Regeln: { $rules }.
    }
    .terse = würde { $title } beginnen, { $names }{ OPT(", ", $rules) }
would-ask-first = Diese Partie ist nicht zu Ende, also käme vorher eine Rückfrage.
    .terse = vorher käme eine Rückfrage
lines-left-behind = Nicht ausgeführt, weil es noch der letzten Partie galt: { $lines }.
    .terse = nicht ausgeführt: { $lines }
computer-added = Dafür braucht es einen Gegner, also spielt der Computer mit.
    .terse = Computer spielt mit

evening-score = Stand des Abends nach { $games ->
        [one] einer Partie
       *[other] { $games } Partien
    }: { $wins }.
    .terse = Abend: { $wins }
evening-wins = { $name } { $count ->
        [0] ohne Sieg
        [one] mit einem Sieg
       *[other] mit { $count } Siegen
    }
    .terse = { $name } { $count }
evening-no-wins = noch kein Sieg

## Rules in words

# On each line, the phrases that can be typed, and what they stand for: an option, with its value
# unless that is typed too. An option's own name always works. A game adds its own.
rule-words =
    standard, standardregeln, üblich, wie üblich, übliche regeln, üblichen regeln, normal, normale regeln, normalen regeln: usual
    sanduhr, zeit: timer
# These say nothing among the rules, and those switch off the rule after them.
rules-idle = und mit der die das den dem ein eine einem einer auf als im bitte spiel partie
rules-without = ohne kein keine keinen
# rule-NAME tells an option as it can be typed.
rule-usual = Standard
rule-timer = Sanduhr { $value ->
        [off] aus
       *[other] { OPT($value, " Sekunden") }
    }
rules-choices = Diese Regeln kannst du nennen: { $choices }. Um eine Regel abzuschalten, setze das Wort ohne davor.
    .terse = Regeln: { $choices }
rule-unknown = "{ $word }" ist keine Regel von { $title }. Beispiele: { $choices }.{ OPT(" Für ein anderes Spiel nenne ", OR($games), ".") }
    .terse = { $word } unbekannt, etwa { $choices }
rule-needs-value = Nach { $rule } fehlt noch etwas. Beispiele: { $choices }.
    .terse = nach { $rule } fehlt etwas, etwa { $choices }
rule-refused = { $reason }
rule-not-shared = Die Regel { $rule } geht nur an einer gemeinsamen Tastatur; lass sie an einem Tisch mit Gästen weg.
rule-dropped = Die Regel { $rule } passt nicht dazu und ist jetzt aus.
    .terse = { $rule } ist jetzt aus
rules-twice = Die Regel { $rule } steht zweimal da, mit verschiedenen Werten. Lass einen weg.
    .terse = { $rule } doppelt genannt
rules-two-games = Das sind zwei Spiele. Lass eines weg.
    .terse = nenne nur ein Spiel
rules-seats = { $title } ist für { $least } bis { $most } Leute, und an diesem Tisch wären es { $count }.
