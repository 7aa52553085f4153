# What was repaired in a save. $line is the first line that needed it.

repaired-clock = Repaired: the clock made an impossible leap in line { $line } of the save, and is set back.
    .terse = repaired, clock set back
repaired-seed = Repaired: the seed was impossible, so further dice and draws use another.
    .terse = repaired, new seed
repaired-kept = No move is lost. The file as it was is kept in { $path }
