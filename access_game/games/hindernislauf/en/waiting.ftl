## What a wait is for, what cancel would do, and what it has done.

waiting-review = going through the game's moves
    .terse = review coming
wait-move = { $name } is choosing a move
    .terse = { $name } thinking
wait-move-offer = type cancel for a quicker, weaker one
    .terse = cancel for a weaker move
wait-move-cancelled = Cancelled. This once, the computers move without looking ahead.
    .terse = cancelled, quick moves this once
