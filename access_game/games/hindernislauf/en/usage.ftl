# The help of the command line.

usage-play-game =
    access-game play hindernislauf starts a game of Hindernislauf, also called Malefiz. Without --players, you play a computer.
    Example: access-game play hindernislauf --players anna,computer:easy --pawns 2
usage-summary-advise = advise picks moves for Hindernislauf.
usage-advise =
    access-game advise FILE picks a move for each Hindernislauf position in the file. A dash as FILE reads standard input.
    Example: access-game advise race.txt --level medium

usage-option-rules = --rules classic has five pawns, which enter with any roll, as in Malefiz. The usual rules, hindernislauf, have four, which enter with a six.
usage-option-pawns = --pawns NUMBER makes a short game with fewer pawns.
usage-option-dice = --dice typed lets you throw a real die and type what it shows.
usage-option-three-tries = --three-tries gives three tries for a six while you have no pawn on the board.
usage-option-six-again = --six-again gives another roll after a six.
