# How far a game has got, in the list of saves.

progress-moves = { $moves ->
        [0] no move yet
        [one] after 1 move
       *[other] after { $moves } moves
    }
