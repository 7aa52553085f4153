# The rules in words, for the menu and a rematch. evening.ftl of the shared catalogues explains them.

rule-words-of-game =
    regeln: rules
    klassisch, klassische regeln, klassischen regeln: rules classic
    figuren, figur: pawns
    würfel: dice
    getippt, echter würfel, echtem würfel, echten würfel: dice typed
    drei versuche, 3 versuche, drei versuchen, 3 versuchen: three-tries
    sechs nochmal, 6 nochmal, sechs noch mal: six-again
rules-offered = klassisch, Figuren 2, drei Versuche, Sechs nochmal, echter Würfel, Standard
rule-rules = { $value ->
        [classic] klassisch
       *[other] Regeln { $value }
    }
rule-pawns = Figuren { $value }
rule-dice = { $value ->
        [typed] echter Würfel
        [random] Würfel Zufall
       *[other] Würfel { $value }
    }
rule-three-tries = drei Versuche
rule-six-again = Sechs nochmal
