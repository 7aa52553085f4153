# One game after another at the same table.

word-rematch = rematch
help-rematch = Starts the next game with the same players and rules, and keeps the evening's score. Name a game or rules after it to change them, or usual for the usual rules. "rematch?" lists the rules.
example-rematch = rematch hindernislauf classic
rematch-offer = Type rematch for another game, or quit to leave.
    .terse = type rematch or quit
rematch-offer-guest = Type rematch to ask for another game, or quit to leave.
    .terse = type rematch or quit
rematch-unfinished = This game is not over. It stays saved, and counts for nobody. Start the next one? Type yes or no.
    .terse = not over. next game? yes or no
rematch-in-lesson = A lesson has no rematch. Type lesson repeat to do it again, or lesson next to go on.
    .terse = type lesson repeat or lesson next
rematch-begins = Rematch.
    .terse = rematch
rematch-other-game = The next game is { $title }.
    .terse = next: { $title }
rules-now = { COUNT($rules) ->
        [0] The usual rules hold again.
       *[other] The rules now: { $rules }.
    }
    .terse = { COUNT($rules) ->
        [0] usual rules
       *[other] rules: { $rules }
    }
rematch-saved-apart = This game gets a save of its own. The last one stays in { $path }
    .terse = new save, last game stays in { $path }
would-rematch = That would start { $title } for { AND($names) }, { COUNT($rules) ->
        [0] with the usual rules.
       *[other] with these rules: { $rules }.
    }
    .terse = would start { $title }, { $names }{ OPT(", ", $rules) }
would-ask-first = This game is not over, so you would be asked first.
    .terse = would ask first
lines-left-behind = Not done, since it was meant for the last game: { $lines }.
    .terse = not done: { $lines }
computer-added = That needs an opponent, so the computer joins.
    .terse = computer joins

evening-score = The evening after { $games ->
        [one] one game
       *[other] { $games } games
    }: { $wins }.
    .terse = evening: { $wins }
# "NAME wins" is kept for the end of a game, which programs may look for.
evening-wins = { $name } { $count ->
        [0] won none
        [one] won one
       *[other] won { $count }
    }
    .terse = { $name } { $count }
evening-no-wins = nobody has won

## Rules in words

# On each line, the phrases that can be typed, and what they stand for: an option, with its value
# unless that is typed too. An option's own name always works. A game adds its own.
rule-words =
    usual, usual rules, standard, standard rules, normal, normal rules, default: usual
    sand, sand timer, time: timer
# These say nothing among the rules, and those switch off the rule after them.
rules-idle = and with the a an of on for please play game
rules-without = no without
# rule-NAME tells an option as it can be typed.
rule-usual = usual
rule-timer = timer { $value ->
        [off] off
       *[other] { OPT($value, " seconds") }
    }
rules-choices = Rules that you can name: { $choices }. Put no before one to switch it off.
    .terse = rules: { $choices }
rule-unknown = "{ $word }" is no rule of { $title }. Examples: { $choices }.{ OPT(" For another game, name ", OR($games), ".") }
    .terse = { $word } unknown, try { $choices }
rule-needs-value = Something is missing after { $rule }. Examples: { $choices }.
    .terse = { $rule } what? try { $choices }
rule-refused = { $reason }
rule-not-shared = The rule { $rule } works only at one keyboard, so leave it out at a table with guests.
rule-dropped = The rule { $rule } does not go with that, and is switched off.
    .terse = { $rule } is now off
rules-twice = The rule { $rule } is named twice, in different ways. Leave one out.
    .terse = { $rule } named twice
rules-two-games = That names two games. Leave one out.
    .terse = name just one game
rules-seats = { $title } is for { $least } to { $most } players, and this table would have { $count }.
