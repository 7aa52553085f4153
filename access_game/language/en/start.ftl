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

usage =
    access-game tutorial [GAME [LESSON]] teaches a game, and goes on where you stopped.
    access-game plays board games by keyboard, in text, speech and braille.
    access-game puzzle deals Ricochet Robots puzzles at your level.
    access-game host GAME opens a table for players in browsers and at other terminals.
    access-game join ADDRESS takes a seat there, and asks for what is missing.
    access-game alone offers your unfinished game, or asks which game to start.
    access-game play GAME starts a game. GAME is robots or hindernislauf.
    access-game resume [SAVE] goes on with the latest unfinished game, or that one. With --recover it rescues a damaged game.
    access-game saves lists the saved games. SAVE is a number or name from that list, or a file.
    access-game replay [SAVE] tells a game move by move.
    access-game delete SAVE deletes a game, after a yes.
    access-game solve [--json] FILE finds shortest solutions for Ricochet Robots positions.
    access-game advise [--json] [--level LEVEL] FILE picks moves for Hindernislauf positions.
    access-game export FILE --out NAME writes a position or saved game for paper. NAME ends in txt, brf, pef or svg.
    access-game export GAME --out NAME writes a handout with the board and the rules.
    access-game stats [NAME] tells a player's results.
    access-game doctor tries speech, sound and braille, and says how to mend what fails.
    For solve and advise, FILE may be a dash for standard input.
    Options for the output:
    --lang en or de sets the language.
    --verbosity terse, normal or full sets how much is said.
    --speech also speaks, with the game's own voice.
    --reader speaks through your screen reader or speech-dispatcher instead, and brailles through NVDA or JAWS.
    --sounds adds sound cues.
    --braille TABLE prints braille: en-g1, en-g2, en-comp8, de-g0, de-g1, de-g2, de-comp8, or any liblouis table.
    --display also drives a braille display, through BRLTTY.
    --show draws the board after every move, for sighted players.
    --browser plays in a page of your browser.
    --input TABLE reads what you type in braille.
    --transcript FILE appends everything that is typed and told to that file.
    Options for export:
    --page 40x25 sets cells and lines, or a4 or a3 for svg.
    --colour or --color makes the svg a colour picture, with a shortest solution unless you add --no-solution.
    --charset us or de sets the characters of brf.
    Options for host, beside those for play:
    --guests NUMBER keeps so many seats for guests.
    --listen ADDRESS:PORT says where. Unless it is given, only this computer can join.
    --code WORDS sets the code that guests need.
    --link URL names the page for guests who come through a proxy.
    --certificate FILE and --key FILE encrypt the connection.
    Options for join:
    --code WORDS and --name NAME answer its questions.
    --watch takes no seat.
    --trust FILE names the host's certificate.
    Options for play:
    --players anna,ben,computer:hard fills the seats. The levels are easy, medium and hard.
    --timer SECONDS sets the sand timer, from 10 to 3600 or off. It is remembered.
    --seed NUMBER makes the game repeatable.
    --position FILE starts from a position.
    --save FILE keeps the game in this file.

subcommand-unknown = "{ $word }" is no command; use { OR($known) }, or --help.
game-unknown = Name a game after { $command }: { OR($known) }.
argument-stray = "{ $word }" is one word too many; --help shows what is expected.
file-needed = { $command } needs a position file, or a dash for standard input.
option-unknown = The option { $option } is unknown; { COUNT($near) ->
        [0] --help lists the options.
       *[other] did you mean { $near }?
    }
option-misplaced = The option { $option } does not go with { $command }; --help shows where it belongs.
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
