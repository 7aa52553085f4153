# One game after another at the same table.

word-rematch = rematch
help-rematch = Starts the next game with the same players and rules, and keeps the evening's score.
example-rematch = rematch
rematch-unfinished = This game is not over. It stays saved, and counts for nobody. Start the next one? Type yes or no.
    .terse = not over. next game? yes or no
rematch-in-lesson = A lesson has no rematch. Type lesson for the lessons, or quit and choose a game from the menu.
    .terse = no rematch here, type lesson or quit
