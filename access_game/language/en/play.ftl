# What is said in every game.

more = More: { $count ->
        [one] 1 other
       *[other] { $count } others
    }.
    .terse = more: { $count }
    .full = { $count ->
        [one] Type more for 1 other.
       *[other] Type more for { $count } others, or more all for all at once.
    }
nothing-yet = Nothing has happened yet.
    .terse = nothing yet
choices = { $words }
no-choices = No word fits here. Type help for the commands.
    .terse = no word fits
resumed = Game resumed.
    .terse = resumed
keyboard-with = { $name } has the keyboard.
    .terse = keyboard { $name }
keyboard-follows-turn = The keyboard follows the turn, so it stays with { $name }.
    .terse = keyboard stays with { $name }
verbosity-set = Verbosity: { $level }.
    .terse = verbosity { $level }
language-set = English.
    .terse = English
language-of = { $name } now plays in { $language ->
        [de] German
        [en] English
       *[other] { $language }
    }.
board-written = The board is written to { $path }
    .terse = board written, { $path }
saved = Saved, as after every move, in { $path }
    .terse = saved, { $path }
not-saved = Not saved: writing still fails for { $path }
leave = Leave the game? It is saved. Type yes or no.
    .terse = leave? yes or no
leave-unsaved = Leave the game, though it could not be saved? Type yes or no.
    .terse = not saved! leave? yes or no
playing-on = The game goes on.
    .terse = playing on
left = Saved. Next time, access-game offers to go on.
    .terse = saved, go on at the next start
left-unsaved = The latest moves are not saved.
goodbye = Goodbye.
    .terse = goodbye
how-to-leave = Type quit to leave.
    .terse = type quit

name-is-word = { $name } is also a word of the game. To be sure of naming that player in a command, type seat { $seat }.
    .terse = { $name } is also a game word, type seat { $seat } for the player

## A line with a question mark

would-give = That would give:
    .terse = would give:
would-run = That would be the command { $word }: { $what }
    .terse = would be { $word }
would-set = The setting { $word } is { $now }. That would make it { $value }.
    .terse = { $word } is { $now }, would be { $value }
would-seat = That would hand the keyboard to { $name }.
    .terse = keyboard would go to { $name }
would-follow = Then would come: { $commands }.
    .terse = then { $commands }
only-asked = You only asked, so nothing has changed.
    .terse = only asked, no change
still-asking = The question is still open. Type yes or no.
    .terse = still open, type yes or no
answer-awaited = That was a question, so nothing has changed. Type yes or no, without a question mark.
    .terse = only asked, type yes or no

## Refusals

unknown-command = "{ $word }" is no command in this game. Type help for the list.
    .terse = { $word } unknown, try help
misspelt = "{ $word }" is unknown. Did you mean { $near }?
    .terse = { $word } unknown, { $near }?
other-word = "{ $word }" does not work here. Did you mean { $near }?
    .terse = not { $word }, { $near }?
two-commands = "{ $first }" and "{ $second }" do not make one command. If you mean two, put a semicolon between them.
    .terse = { $first } and { $second }: two commands need a semicolon
chain-unclear = That line can be read in two ways. Put a semicolon between its commands.
    .terse = unclear, put a semicolon between commands
name-or-word = "{ $name }" could be the player or the word. Put a semicolon between commands, and type seat { $seat } for the player.
    .terse = { $name }: player or word? use a semicolon, or seat { $seat }
name-alone = "{ $word }" is a player, and no command. A command takes one name at most. Type help for the commands.
    .terse = { $word } is a name, add one command
asks-back = "{ $command }" may ask you a question, so it must come last on its line.
    .terse = { $command } must come last
nothing-asked = No question is open, so "{ $word }" answers nothing. Type help for the commands.
    .terse = no question open, try help
stray-word = "{ $word }" does not fit here. Example: { $example }.
    .terse = { $word } does not fit, try { $example }
incomplete = Something is missing. Example: { $example }.
    .terse = incomplete, try { $example }
line-too-long = That line is too long. The limit is { $most } characters.
line-too-many = A line takes up to { $most } commands.
    .terse = up to { $most } commands
line-not-begun = Nothing on that line was done.
    .terse = nothing done
line-stopped = Done: { $done }. Not done: { $left }.
    .terse = done: { $done }; not done: { $left }
unclear-colour = Green or yellow? Type gr or y.
    .terse = green or yellow? gr, y
colour-absent = { CAP($colour) } is not in this game. There are { AND($colours) }.
    .terse = no { LONG($colour) }, only { SPACED($colours) }
off-the-board = { $square } is off the board, which runs from a1 to { $column }{ $row }.
    .terse = { $square } off board, a1 to { $column }{ $row }
which-row = Which row? Type row and a number from 1 to { $row }.
    .terse = which row? 1 to { $row }
which-column = Which column? Type column and a letter up to { $column }.
    .terse = which column? up to { $column }
stray-or-name = "{ $word }" does not fit here. Leave it out, or if it is a name, type { OR($names) }.
    .terse = { $word } does not fit, names: { $names }
name-or-seat = To play for somebody else, type seat and their name first. If { $name } is your new name, put it in quotation marks.
    .terse = use seat, or quote the new name
name-unknown = Nobody at this keyboard has that name. Type { OR($names) }.
    .terse = who? { $names }
not-your-turn = Refused: it is the turn of { $name }.
    .terse = refused, turn of { $name }
only-computers = Only computers play this game. You can ask, but not move.
    .terse = only computers play
game-is-over = The game is over. Type status for the result, rematch, or quit.
    .terse = game over: status, rematch or quit
action-not-allowed = That cannot be done now. Type help for what can.
    .terse = not now, try help

## Help

commands-act = Play: { $words }.
commands-try = Try out: { $words }.
commands-look = Ask: { $words }.
commands-walk = Explore: { $words }.
commands-general = Also: { $words }.
help-all-offered = Type help all for every command, help rules, or help and a command.
    .terse = help all, help rules, help and a command
learn-more = Type help rules, or help and a command.
    .terse = help rules, or help and a command
help-on = { $what } Example: { $example }.{ OPT(" Short: ", OR($short), ".") }
help-repeat = Gives the last answer again, with any news since. An empty line does the same.
example-repeat = repeat
help-more = Continues a list, or gives the last answer in full. "more all" gives the whole rest.
example-more = more all
help-last = Tells the latest events, without your questions.
example-last = last 5
help-seat = Hands the keyboard to another player, by name or by the number of their seat. Each has a scratch board and a verbosity of their own.
example-seat = seat ben
help-verbosity = Steps through terse, normal and full. Terse lines fit 40 braille cells.
example-verbosity = verbosity terse
help-language = Switches between English and German, with a name for that player alone. Commands work in both at any time.
example-language = language german
help-save = Tells where the game is kept. It saves itself after every move.
example-save = save
help-help = Lists what can be typed now, or explains one command. "help all" lists every command.
example-help = help where
help-quit = Saves the game and leaves, after a yes.
example-quit = quit
help-row = Tells what is in a row. Row 1 is in the south.
example-row = row 5
help-column = Tells what is in a column, from south to north.
example-column = column e
help-square = Tells what is on a square. The square alone also works.
example-square = square e2
help-board = Describes the board row by row, from the north. "board file" writes it to a file.
example-board = board
help-status = Tells what is expected now, and the score.
example-status = status

## Files

save-failed = The game cannot be saved in { $path }: { $cause }. You will be told when it works again.
save-recovered = The game is saved again.
save-set-aside = The older game in that file is now in { $path }
settings-newer = The settings are not used, since they are from a newer release. They are in { $path }
transcript-unwritable = The transcript cannot be written to { $path }, as { $cause }; name another file.
transcript-taken = The transcript cannot go into { $path }, which the game needs for something else; name another file.
transcript-failed = The transcript can no longer be written to { $path }: { $cause }. The game goes on.
cause-missing = there is no such file or folder
cause-folder = that is a folder
cause-forbidden = access is not allowed
cause-full = the disk is full
cause-in-use = another game has that file
cause-other = the system says "{ $detail }"

## Slow answers

cancelled = Cancelled.
    .terse = cancelled
nothing-to-cancel = Nothing is being worked out, so there is nothing to cancel.
    .terse = nothing to cancel
help-cancel = Stops a slow search, such as for a hint, a puzzle or a computer's move. Ctrl-C does the same.
example-cancel = cancel
word-cancel = cancel

## The bell

bell-on = The bell rings when it becomes your turn, and when the sand starts.
    .terse = bell on
bell-off = The bell is off.
    .terse = bell off
help-bell = Rings the terminal's bell when it becomes your turn, and when the sand starts.
example-bell = bell on
