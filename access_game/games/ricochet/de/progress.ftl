# How far a game has got, in the list of saves.

progress-not-begun = noch nicht begonnen
progress-round = Runde { $n }
progress-puzzle = Rätsel { $n }
progress-solo = { $stage }, { $solved ->
        [0] nichts
       *[other] { $solved }
    } gelöst
progress-single = { $daily ->
        [yes] Tagesrätsel
       *[no] Einzelrätsel
    }
