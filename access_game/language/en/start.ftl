# What is said before a game runs. A refusal here is one sentence on standard error.

# Words that an answer from a list may have besides its number.
answer-idle = number please
answer-unclear = "{ $answer }" is not one of the choices. Type just one number from 1 to { $most }.
    .terse = type one number, 1 to { $most }
answer-fits-many = "{ $answer }" fits more than one choice. Type { OR($numbers) }.
    .terse = unclear, type { OR($numbers) }
answer-not-yes-or-no = "{ $answer }" is not a plain yes or no.
    .terse = only yes or no
answer-would-choose = Without the question mark, that chooses: { $choice }.
    .terse = would choose: { $choice }
answer-only-asked = That was a question, so nothing is chosen. Answer without the question mark.
    .terse = answer without the question mark
position-named = Position { $name }:
position-first-of-many = The file has several positions, and this is the first.

subcommand-unknown = "{ $word }" is no command; use { OR($known) }, or --help.
game-unknown = Name a game after { $command }: { OR($known) }.
argument-stray = "{ $word }" is one word too many; --help shows what is expected.
file-needed = { $command } needs a position file, or a dash for standard input.
option-unknown = The option { $option } is unknown; { COUNT($near) ->
        [0] add --help to a command for its options.
       *[other] did you mean { $near }?
    }
option-misplaced = The option { $option } does not go with { $command }; use it with { OR($right) }.
option-needs-value = The option { $option } needs a value; --help shows which.
option-takes-no-value = The option { $option } takes no value, so give it alone.
option-with-position = The option { $option } cannot change a position file, so leave one of them out.
timer-range = The timer cannot be "{ $value }"; give { $least } to { $most } seconds, or off.
seed-unreadable = The seed cannot be "{ $value }"; give a whole number of up to 18 digits.
table-unknown = liblouis cannot use the braille table "{ $table }"; try { OR($near) }.
player-count = This game is for { $least } to { $most } players, not { $count }.
name-twice = Two players are called { $name }; give each a name of their own.
name-unusable = "{ $name }" cannot be a name; a name has a letter and at most { $most } characters.
name-with-level = "{ $name }" cannot be a name; only a computer has a level, as in computer:hard.
fault = The game has stopped on a fault, and resume goes on from the last saved move: { $detail }

## Files

file-unreadable = { $path } cannot be read: { $cause }.
file-unwritable = { $path } cannot be written: { $cause }.
file-too-large = { $path } is too large; the limit is { $most } megabytes.
nothing-to-resume = There is no unfinished game; start one with play, or name a saved file after resume.
save-foreign = { $path } is not a saved game; to start from a position, use play with --position.
save-newer = { $path } was saved by a newer release, so update the game to open it.
save-in-use = { $path } is open in another game, so leave that one first.
save-would-overwrite = { $path } already holds something else, so give --save another name.
position-unsupported = The game { $game } cannot start from a position, so leave --position out.
position-none = { $path } holds no position; write lines such as "red c5", or JSON.
position-too-long = { $path }, line { $line }: this position has more than { $most } characters, or its closing bracket is missing.
position-too-deep = { $path }, line { $line }: this cannot be read, as its brackets go more than { $most } deep.
output-unwritable = The output cannot be written: { $cause }.
position-not-json = { $path }, line { $line }: this cannot be read as JSON; check the commas, quotes and curly brackets.
position-wrong = { $path }, line { $line }: { $reason }
field-missing = The entry "{ $field }" is missing.
field-twice = The entry "{ $field }" is given twice, so remove one.
field-not-object = The entry "{ $field }" must be an object in curly brackets.
field-not-list = The entry "{ $field }" must be a list in square brackets.
field-choice = "{ $value }" does not work for { $field }; use { OR($choices) }.
field-square = "{ $value }" under { $field } is not a square of this board, as e5 would be.
transcript-encoded = The transcript cannot go into { $path }, which is not UTF-8 text; name another file.
transcript-pipe = The transcript cannot go into { $path }, which is a pipe; name an ordinary file.
