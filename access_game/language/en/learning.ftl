# The first start, the menu, the tutor and the results.

first-own-language = English
first-language = Welcome to access-game. Which language? Type a number and press Enter. Enter alone takes the first.
first-way = How do you want to follow the game? Enter alone takes the first.
first-unheard = access-game is waiting for your answer. Page Up repeats its question. If { $reader } stays silent then, type speech reader and press Enter.
reader-running = { reader-name } is running, and reads this window to you.
no-reader-running = No screen reader was found, so the game is using its own voice.
voice-ends = The game's voice stops after the next question. If you need it, type speech on.
two-voices = { reader-name } is running too. If you hear everything twice, type speech off.
reader-name = { $reader ->
        [none] my screen reader
       *[other] { $reader }
    }
way-reader = With { reader-name }
way-voice = With the game's own voice
way-braille = In braille alone, through { reader-name }
way-display = On a braille display, through BRLTTY
way-sight = By sight, with a drawn board
first-name = What is your name? Enter alone takes { $name }.
    .terse = your name? Enter: { $name }
first-done = Hello, { $name }. You can change all this in a game, with settings.
    .terse = hello { $name }
next-part = Type more for part { $part } of { $parts }.
    .terse = more: part { $part } of { $parts }

would-begin-lesson = That would begin lesson { $part }: { $title }.
    .terse = would begin lesson { $part }
tutor-heading = Lesson { $part } of { $parts }: { $title }.
    .terse = lesson { $part } of { $parts }, { $title }
tutor-welcome = End each line with Enter. Type lesson to repeat your task, or quit to go on another day.
tutor-next = Press Enter for the next lesson: { $title }.
    .terse = Enter for { $title }
tutor-end = That was the last lesson. Press Enter to play for real, or type quit.
    .terse = all done, Enter plays, or quit
tutor-basics-end = That was the last basic lesson, so you can play now. Press Enter for a real game. Or type next for the advanced lessons, which begin with { $title }.
    .terse = basics done! Enter plays, next: advanced
tutor-again = The position is set up again.
    .terse = set up again
tutor-range = There are lessons 1 to { $most }, so name one of those.
tutor-unknown = This release does not have that lesson, so start again with tutorial.
word-lesson = lesson lessons task
word-tour = tour
word-stats = stats results
help-lesson = Repeats your task. "lesson all" lists the lessons, "lesson 3" opens one, and "lesson next" skips ahead.
example-lesson = lesson
help-tour = Describes the board in parts, from the whole to the detail.
example-tour = tour
example-rules = rules
help-stats = Tells your results, or those of the player that you name.
example-stats = stats

stats-of = Results of { $name }.
    .terse = results of { $name }
stats-none = { $name } has no results yet.{ OPT(" There are some for ", AND($others), ".") }
    .terse = no results for { $name }{ OPT(", only for ", $others) }
stats-easy = easy
stats-medium = medium
stats-hard = hard
stats-puzzles = { CAP($level) } puzzles: { $solved } of { $tried } solved{ OPT(", ", $over) }.
    .terse = { $level } { $solved } of { $tried }{ OPT(", ", $over) }
stats-with-hints = { CAP($level) } puzzles: { $solved } of { $tried } solved without hints, and { $hinted } with hints.{ OPT(" Those without took ", $over, ".") }
    .terse = { $level } { $solved } of { $tried }, with hints { $hinted }{ OPT(", ", $over) }
stats-over = { $over ->
        [0] no move over the shortest
        [one] 1 move over the shortest
       *[other] { $over } moves over the shortest in all
    }
    .terse = extra moves { $over }
stats-rating = Puzzle rating { $rating }, after { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }.
    .terse = rating { $rating }, puzzles { $count }
stats-time = Time for a solved puzzle: usually { $usual }, and { $last } for the last.
    .terse = time usually { $usual }, last { $last }
stats-seconds = { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
    .short = { $seconds } s
stats-minutes = { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }{ $seconds ->
        [0] { "" }
       *[other] { " " }{ stats-seconds }
    }
    .short = { $minutes } min { $seconds } s
stats-strongest = Strongest theme: { $theme }, with { $solved } of { $tried } solved.
    .terse = strongest { $theme }, { $solved } of { $tried }
stats-weakest = Weakest theme: { $theme }, with { $solved } of { $tried } solved.
    .terse = weakest { $theme }, { $solved } of { $tried }
stats-only-theme = The only theme so far: { $theme }, with { $solved } of { $tried } solved.
    .terse = only theme { $theme }, { $solved } of { $tried }
stats-train = To train that, choose puzzle { $word }.
    .terse = train it with puzzle { $word }
stats-streak = Daily puzzle: { $days ->
        [0] no streak now
        [one] a streak of 1 day
       *[other] { $days } days in a row
    }.
    .terse = daily streak { $days }
stats-games = { $title }: { $won } of { $played } won.
    .terse = { $title } { $won } of { $played } won
results-newer = The results are from a newer release, so they are neither read nor added to. They are in { $path }
results-unwritable = The result cannot be kept in { $path }: { $cause }. It is tried again with the next one.
results-skipped = Line { $line } cannot be read and is left out, in { $path }
word-player = player
help-player = Tells or sets your name for new games.
example-player = player sam
player-is = In new games you are { $name }.
    .terse = new games as { $name }
setting-usual = as usual
setting-chosen = of your choice
