# Saved games, and the settings file.

listed-line = { $number }: { $game }.
    .terse = { $number }: { $game }
listed-game = { OPT($name, ", ") }{ $title }{ OPT(", ", AND($players)) }, { $facts }
listed-others = { $count } others
listed-host = as host
listed-guest = as guest
listed-watching = watching
listed-lesson = lesson { $part } of { $parts }, task { $task }
listed-lesson-done = lesson { $part } of { $parts } done
listed-when = { $day } at { $time }{ $count ->
        [1] { "" }
       *[other] , save { $place } of { $count } from that second
    }
    .terse = { $day } { $time }{ $count ->
        [1] { "" }
       *[other] , save { $place } of { $count }
    }
listed-minute = { $time }
listed-second = { $time } and { $second ->
        [one] 1 second
       *[other] { $second } seconds
    }
listed-days-ago = { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }
listed-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[other] December
    }{ OPT(" ", $year) }
listed-unfinished = unfinished
listed-finished = finished
listed-newer = from a newer release
listed-damaged = damaged
listed-unreadable = cannot be read
listed-part = Games { $first } to { $last } of { $count }.
    .terse = games { $first } to { $last } of { $count }
listed-older = Type saves { $next } for { $count ->
        [one] the oldest game
       *[other] the { $count } older games
    }.
    .terse = { $count } older: saves { $next }
listed-empty = There are no saved games.
    .terse = no saved games
listed-commands = Type open or delete with a number, or name to name this game.
    .terse = open, delete or name

save-unknown = There is no such file or saved game as "{ $name }"; access-game saves lists the games.
    .terse = no game { $name }, see saves
save-not-listed = There is no saved game "{ $name }". Type saves for the list.
    .terse = no game { $name }, type saves
save-number-gone = Game { $number } of the list is no longer there. Type saves for a new list.
    .terse = game { $number } is gone, type saves
save-number-changed = The list has changed, and { $number } is now another game. Type saves { $number } to learn which.
    .terse = list changed, type saves { $number }
save-language = Now in English. { $back }
save-language-back = That game is played in { $language ->
        [de] German
       *[other] { $language }
    }. For English, type language english.
save-needed = delete needs a number or name from the list of saves, or a file.
save-named = This game is now called { $name }.
    .terse = named { $name }
save-name-taken = Another game is called { $name }. Choose a different name.
    .terse = { $name } is taken
save-is-current = That is the game you are playing. Type saves for the others.
    .terse = that is this game
save-first = This game is not saved, and would be lost. Type save to try again.
    .terse = this game is not saved
would-open = That would open { $game }.
    .terse = would open { $game }
would-delete = After a yes, that would delete { $game }.
    .terse = would delete { $game }
save-delete = Delete { $game }? Type yes or no.
    .terse = delete { $game }? yes or no
save-deleted = Deleted.
    .terse = deleted
save-kept = Nothing is deleted.
    .terse = not deleted
save-undeletable = { $path } cannot be deleted: { $cause }.
save-full = This game has reached the size limit of a save. You can still ask, but not move.
    .terse = save full, no more moves
save-too-long = { $path } is too long; the limit is { $most } actions.

replay-begins = Replay. Enter gives the next step, all gives the rest, and cancel ends it.
    .terse = replay: Enter, all or cancel
replay-is-open = The replay is still open, so that was not played. Enter goes on, and cancel returns to the game.
    .terse = in replay: Enter, or cancel
replay-over = End of the replay.
    .terse = replay over

## Damage

save-damaged = { $path } is damaged, as line { $line } { $why }; resume it with --recover to go on from the line before, in a copy.
save-ruined = { $path } is damaged, as line { $line } { $why }; nothing can be recovered without that line, and the file is left as it is.
save-offer = That game is damaged: line { $line } { $why }. Go on from the line before, in a copy? Type yes or no.
    .terse = game damaged in line { $line }, rescue a copy? yes or no
why-unreadable = cannot be read
why-wrong-value = has a value that is wrong or missing
why-illegal = breaks the rules
why-line-too-long = is too long
save-copied = Recovered up to action { $count }. The damaged file stays as it is, and the game goes on in { $path }
save-cut-off = The last step was only half saved, and is left out. The file as it was is kept in { $path }
save-continued = That file cannot be written, so the game goes on in { $path }
save-rescued = The game's file was deleted or replaced, so it is saved anew in { $path }

## Settings

setting-wrong = Line { $line } of the settings is ignored. { $why }{ OPT(" Correct it in ", $path) }
settings-too-long = The settings are not used, since they have more than { $most } lines. They are in { $path }
why-heading = A player's settings go under a heading such as [players.Anna].
why-no-entry = Write a name, an equals sign and a value, as in timer = 90.
why-set-again = Line { $line } sets the same again.
why-shared = The setting { $key } holds for everybody, so it goes above the first heading.
why-no-setting = There is no setting "{ $key }".{ OPT(" Did you mean ", $near, "?") }
cause-changing = another program keeps changing it
timer-is = { $seconds ->
        [0] New games have no sand timer.
       *[other] In new games the sand runs for { $seconds } seconds.
    }
    .terse = { $seconds ->
        [0] new games: timer off
       *[other] new games: timer { $seconds }
    }

word-saves = saves games
word-name = name rename
word-open = open load
word-delete = delete
word-replay = replay
word-timer = timer
help-saves = Lists the saved games, the latest first. With a number, the list begins there.
example-saves = saves
help-name = Gives this game a name, by which open and resume find it.
example-name = name sunday
help-open = Goes on with another saved game, by its number or name. This one stays saved.
example-open = open 2
help-delete = Deletes a saved game, by its number or name, after a yes.
example-delete = delete 2
help-replay = Tells this game from its start, one step for each Enter. "replay all" tells it at once.
example-replay = replay
help-timer = Tells or sets the sand timer for new games: 10 to 3600 seconds, or off. Minutes work too.
example-timer = timer 120
