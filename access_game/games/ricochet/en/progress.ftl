# How far a game has got, in the list of saves.

progress-not-begun = not begun
progress-round = round { $n }
progress-puzzle = puzzle { $n }
progress-solo = { $stage }, { $solved ->
        [0] none
       *[other] { $solved }
    } solved
progress-single = { $daily ->
        [yes] daily puzzle
       *[no] single puzzle
    }
