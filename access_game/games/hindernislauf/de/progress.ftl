# How far a game has got, in the list of saves.

progress-moves = { $moves ->
        [0] noch kein Zug
        [one] nach einem Zug
       *[other] nach { $moves } Zügen
    }
