# The board under the fingers.

legend-empty = leeres Feld
    .terse = leer
legend-path = leer, mit Weg nach { FORM($side, "von") }
    .terse = Weg nach { $side }
legend-paths = leer, mit Wegen nach Norden und Süden
    .terse = Wege { north } und { south }
legend-pawn = { FORM($colour, "die") } Figur
    .terse = { LONG($colour) }
legend-own = zusätzlich unter deinen eigenen Figuren
    .terse = deine Figur
legend-gap = Eine Lücke ist kein Feld. Felder, die sich berühren, sind verbunden.
    .terse = Lücke: kein Feld

# The key of a drawing.
key-pawn = { $colour }, Haus { $home }

position-opening = Wer beginnt, ist noch nicht ausgewürfelt.
    .terse = noch nicht begonnen
position-turn = { $colour } ist am Zug{ OPT(" und hat eine ", $roll, " gewürfelt") }.
    .terse = { LONG($colour) } am Zug{ OPT(", Wurf ", $roll) }
position-placing = { $colour } muss ein Hindernis legen.
    .terse = { LONG($colour) } legt ein Hindernis
position-won = { $colour } hat gewonnen.
    .terse = { LONG($colour) } hat gewonnen
position-ends = Das Ziel ist { $goal }. Die Startfelder sind { AND($starts) }.
    .terse = Ziel { $goal }, Start { SPACED($starts) }
position-sides = { $sides }.
    .terse = { $sides }
position-rules = { $rules ->
        [classic] Es gelten die klassischen Regeln.
       *[hindernislauf] Es gelten die Regeln von Hindernislauf.
    }
    .terse = { $rules ->
        [classic] klassische Regeln
       *[hindernislauf] Regeln von Hindernislauf
    }
