# The help of the command line. Each line makes sense alone, and an example has no full stop.
# The line of an option gets $command, the subcommand whose help it is in.

usage =
    access-game plays board games by keyboard, in text, speech and braille.
    By itself, it offers your unfinished game or a menu. Or add one of these commands:
usage-summary-tutorial = tutorial teaches a game.
usage-summary-play = play starts a game.
usage-summary-host = host opens a table for guests.
usage-summary-join = join takes a seat at a host's table.
usage-summary-resume = resume goes on with a saved game.
usage-summary-saves = saves lists the saved games.
usage-summary-replay = replay tells a game move by move.
usage-summary-delete = delete removes a saved game.
usage-summary-stats = stats tells your results.
usage-summary-export = export writes a board for paper.
usage-summary-doctor = doctor tries speech, sound and braille.
usage-further =
    access-game --version names the version.
    access-game help output explains the options for language, speech and braille.
    For a command's options and an example, add --help, as in: access-game play robots --help

usage-usual = Usual options:
usage-other = Other options:
usage-output =
    For the output: { AND($options) }.
    To have those explained, type: access-game help output

## Subcommands

usage-tutorial =
    access-game tutorial teaches a game, and goes on where you stopped.
    You can add the game, { OR($games) }, and then the number of a lesson.
    Example: access-game tutorial robots 3
usage-play =
    access-game play GAME starts a game. GAME is { OR($games) }.
    Example: access-game play robots --players anna,computer:easy
    Each game has further options. For those, put its name before --help.
usage-host =
    access-game host GAME opens a table for guests in browsers and at other terminals. GAME is { OR($games) }.
    Example: access-game host robots --guests 2 --listen 0.0.0.0
    Each game has further options. For those, put its name before --help.
usage-host-game =
    access-game host { $game } opens a table for guests in browsers and at other terminals.
    Example: access-game host { $game } --guests 2 --listen 0.0.0.0
usage-join =
    access-game join ADDRESS takes a seat at a host's table, and asks for what is missing. The host's link also works as ADDRESS.
    Example: access-game join 192.168.1.20 --code tiger-hotel-mango-zebra --name ben
usage-resume =
    access-game resume goes on with your latest unfinished game.
    For another game, add its number or name from the list of saves, or its file.
    Example: access-game resume 2
usage-saves =
    access-game saves lists the saved games, the latest first. Their numbers and names work with resume, replay, delete and export.
    Example: access-game saves --verbosity terse
usage-replay =
    access-game replay tells your latest game move by move.
    For another game, add its number or name from the list of saves, or its file.
    Example: access-game replay 2
usage-delete =
    access-game delete SAVE asks, and then deletes a game. SAVE is a number or name from the list of saves, or a file.
    Example: access-game delete 2
usage-stats =
    access-game stats tells your results. For another player's, add the name.
    Example: access-game stats anna
usage-export =
    access-game export FILE --out NAME writes a position for paper. FILE is a position file or a saved game.
    With { OR($games) } in place of FILE, it writes a handout with the board and the rules.
    Example: access-game export robots --out rules.brf
usage-doctor =
    access-game doctor tries speech, sound and braille, and says how to mend what fails.
    Example: access-game doctor --lang de

## Options of subcommands

usage-option-players = --players anna,ben,computer:hard fills the seats. The levels are easy, medium and hard.{ $command ->
        [host] { " " }The word guest places a guest's seat.
       *[other] { "" }
    }
usage-option-timer = { $timed ->
        [no] --timer SECONDS is only remembered for other games, as this one has no sand timer.
       *[yes] --timer SECONDS sets the sand timer, from 10 to 3600 or off. It is remembered.
    }
usage-option-seed = --seed NUMBER makes the game repeatable.
usage-option-position = { $command ->
        [puzzle] --position FILE takes the board from a position.
       *[other] --position FILE starts from a position.
    }
usage-option-save = --save FILE keeps the game in this file.
usage-option-guests = --guests NUMBER keeps so many seats for guests. Without it, there is one.
usage-option-listen = { $command ->
        [resume] --listen ADDRESS:PORT opens a table that you hosted at another address.
       *[other] --listen 0.0.0.0 lets other computers join. Without it, only this one can. You can also give ADDRESS:PORT.
    }
usage-option-code = { $command ->
        [join] --code WORDS gives the code that the host told you.
       *[other] --code WORDS sets the code that guests need. Without it, you get four random words.
    }
usage-option-link = --link URL names the page for guests who come through a proxy.
usage-option-certificate = --certificate FILE encrypts the connection with this certificate.
usage-option-key = --key FILE names the certificate's private key.
usage-option-name = --name NAME gives your name at the table.
usage-option-watch = --watch lets you follow the game without a seat.
usage-option-trust = --trust FILE names the host's certificate, for an encrypted connection.
usage-option-recover = --recover rescues a damaged game into a copy.
usage-option-json = --json answers each position with one line of JSON, for programs.
usage-option-level = --level easy, medium or hard chooses the computer. Without it, hard answers.
usage-option-out = --out NAME is the file to write. It ends in txt for text, brf or pef for an embosser, or svg for swell paper.
usage-option-page = --page 40x25 sets the cells and lines of a page. For svg, give a4 or a3.
usage-option-charset = --charset us or de sets the characters of brf.
usage-option-colour = --colour or --color makes the svg a colour picture, with a shortest solution.
usage-option-no-solution = --no-solution leaves the solution out of that picture.

## Options for the output

usage-everywhere =
    Options for the output choose the language and the devices.
    Example: access-game play robots --speech --verbosity terse
    These go with every command:
usage-option-lang = --lang en or de sets the language.
usage-option-verbosity = --verbosity terse, normal or full sets how much is said.
usage-option-braille = { $command ->
        [export] --braille TABLE chooses the braille on the page: en-g1, en-g2, de-g0, de-g1, de-g2, or any liblouis table with six dots.
       *[other] --braille TABLE prints braille: en-g1, en-g2, en-comp8, de-g0, de-g1, de-g2, de-comp8, or any liblouis table.
    }
usage-playing = These go with every command that leads to a game:
usage-option-speech = --speech also speaks, with the game's own voice.
usage-option-reader = --reader speaks through your screen reader or speech-dispatcher, and brailles through NVDA or JAWS.
usage-option-sounds = --sounds adds sound cues.
usage-option-display = --display also drives a braille display, through BRLTTY.
usage-option-input = --input TABLE reads what you type in braille.
usage-option-show = --show draws the board after every move, for sighted players.
usage-option-browser = --browser plays in a page of your browser.
usage-option-transcript = --transcript FILE appends everything that is typed and told to that file.
