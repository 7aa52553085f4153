# The rules in words, for the menu and a rematch. evening.ftl of the shared catalogues explains them.

rule-words-of-game =
    classic, classic rules: rules classic
    pawn: pawns
    typed, typed dice, real die, real dice: dice typed
    3 tries: three-tries
    6 again: six-again
rules-offered = classic, pawns 2, three tries, six again, real die, usual
rule-rules = { $value ->
        [classic] classic
       *[other] rules { $value }
    }
rule-pawns = pawns { $value }
rule-dice = { $value ->
        [typed] real die
       *[other] dice { $value }
    }
rule-three-tries = three tries
rule-six-again = six again
