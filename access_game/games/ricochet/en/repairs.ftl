# What was repaired in a save. $line is the first of $count lines.

repaired-hint = Repaired: { $count ->
        [one] a hint with an impossible number is left out, in line { $line }
       *[other] { $count } hints with impossible numbers are left out, the first in line { $line }
    } of the save.
    .terse = repaired, hints left out: { $count }
repaired-sand = Repaired: the sand timer had an impossible length, and now runs for an hour.
    .terse = repaired, sand now one hour
repaired-goal = Repaired: the number of chips to win was impossible, and is now the highest there is.
    .terse = repaired number of chips to win
repaired-wanted = Repaired: the wanted length of the puzzles was impossible, and is now the longest there is.
    .terse = repaired length of puzzles
repaired-race = Repaired: a computer had an impossible time for a bid, and now waits for the people.
    .terse = repaired time of a computer's bid
