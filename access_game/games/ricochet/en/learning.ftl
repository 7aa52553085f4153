# Hints, solutions and puzzles.

word-hint = hint hints clue
word-best = best solution
word-other = other others
word-code = code
word-id = id driftingdroids
word-length = length
word-robots = robots robot
word-blocker = blocker blockers one-blocker
word-daily = daily today

help-hint = Gives the next hint, from your scratch board: first a range of lengths, then length, robots, blocker, move, all. Add one of those words to skip ahead. Everyone gets it.
example-hint = hint move
help-best = Explains a shortest solution of the last round, and says whether there are others. Best all lists them, and a number explains one.
example-best = best
help-next = Steps through a solution, one move at a time: after best, or after the last hint.
example-next = next
help-code = Tells the code of this round's position. Anyone can play it with access-game puzzle and that code. With id, it tells the game ID for DriftingDroids.
example-code = code

## Hints

hint-label = hint
hint-label-named = hint for { $name }
    .terse = hint { $name }
hint-label-scratch = hint for the trial moves of { $name }
    .terse = hint { $name }, trial
hint-rough = { CAP($label) }: { $least } to { $most } moves.
    .terse = { $label }: { $least } to { $most } moves
    .full = { CAP($label) }: the shortest solution has { $least } to { $most } moves. Type hint again for the exact number.
hint-rough-to-go = { CAP($label) }: { $least } to { $most } moves to go.
    .terse = { $label }: { $least } to { $most } to go
hint-length = { CAP($label) }: { n-moves } at best.
    .terse = { $label }: { n-moves }
    .full = { CAP($label) }: the shortest solution has { n-moves }. Type hint again for the robots that move.
hint-length-left = { CAP($label) }: { n-moves } to go, { $total } in all.
    .terse = { $label }: { $moves } to go, { $total } in all
    .full = { CAP($label) }: { n-moves } to go from the scratch board, { $total } in all. Type hint again for the robots that move.
hint-detour = From the start, { n-moves } would do.
    .terse = from the start { $moves }
    .full = From the start, { n-moves } would do. Type reset to go back there.
hint-robots = { CAP($label) }: { COUNT($robots) ->
        [1] only { $robots } moves
       *[other] { AND($robots) } move
    }.
    .terse = { $label }: { COUNT($robots) ->
        [1] only { $robots } moves
       *[other] { SPACED($robots) } move
    }
hint-blockers = { CAP($label) }: { COUNT($blockers) ->
        [0] no blocker, walls are enough
        [1] the blocker is { $blockers }
       *[other] the blockers are { AND($blockers) }
    }.
    .terse = { $label }: { COUNT($blockers) ->
        [0] no blocker
        [1] blocker { $blockers }
       *[other] blockers { $blockers }
    }
blocker-on = { $robot } on { $square }
    .terse = { $robot } { $square }
hint-move = { CAP($label) }: { $robot } { $direction } to { $square }.
    .terse = { $label }: { $robot } { $direction } { $square }
    .full = { CAP($label) }: { $robot } { $direction } to { $square }. Make that move and type hint for the next, or hint all for the whole solution.
hint-solution = { CAP($label) }: the solution, in { n-moves }.
    .terse = { $label }: solution in { $moves }
hint-none = { CAP($label) }: { $why }
    .terse = { $label }: { $why }
hint-go-back = Type reset for the start of the round.
    .terse = try reset
hint-disputed = A hint from the host was false: your own game has checked it. Type hint for a true one.
    .terse = host's hint false, type hint
hint-range = The hints go from 1 to { $most }. Type hint alone for the next.
    .terse = hint 1 to { $most }
hint-too-late = There are no hints during a proof. After the round, type best.
    .terse = no hints in a proof, later best

## Solutions

best = Last round: { n-moves } at best, from { AND($robots) }.
    .terse = last round { $moves }, from { $robots }
others-none = It is the only shortest solution, apart from the order of moves.
    .terse = no other is as short
others-not-found = No other shortest solution was found, but the search stopped at its limit.
    .terse = limit, no other found
others = { $count ->
        [one] 1 other solution is
       *[other] { $count } other solutions are
    } just as short. Type best all.
    .terse = others as short: { $count }, best all
others-at-least = At least { others }
    .terse = others as short: { $count } or more, best all
solutions-all = { $count ->
        [one] The only solution in { n-moves }, apart from the order of moves:
       *[other] All { $count } solutions in { n-moves }. Type best and a number to have one explained.
    }
    .terse = solutions in { $moves }: { $count }
solutions-some = Solutions in { n-moves }, and there may be more. Type best and a number to have one explained.
    .terse = some solutions in { $moves }
solution-numbered = { $number }: { $line }.
    .terse = { $number }: { $line }
best-too-early = No round has ended yet. Type hint all for this solution, or pass to give up.
    .terse = no round ended yet, try hint
leg = { $robot } goes { $directions } to { $square }{ OPT(" ", $purpose) }
    .terse = { $robot } { SPACED($directions) } { $square }{ OPT(", ", $purpose) }
leg-to-target = { $robot } goes { $directions } to the target { $square }
    .terse = { $robot } { SPACED($directions) } { $square }, target
leg-step = { CAP($leg) }, move { $number } of { $moves }.
    .terse = { $leg }, { $number } of { $moves }
purpose-stop = to stop { $robot } on { $square }{ OPT(", and then ", AND($also)) }
    .terse = stops { $robot } on { $square }{ OPT(", then ", $also) }
purpose-clear = to make way for { $robot }
    .terse = makes way for { $robot }
next-offered = Type next to step through it.
    .terse = next steps through it
next-needs-solution = There is no solution to step through. Type hint all, or best after a round.
    .terse = no solution yet, hint all or best
next-off-the-line = Your trial moves have left that solution. Type undo or reset, or hint all for a new one.
    .terse = off the solution, reset or hint all
next-solved = Your line is complete, with { n-moves }. Type prove, or reset to step through from the start.
    .terse = complete, prove or reset
search-so-far = No solution in { n-moves } or fewer.
    .terse = none in { $moves } or fewer
still-searching = { $known } Still searching.
    .terse = { $known }, searching

## Puzzles

welcome-puzzle = Ricochet Robots puzzle for { AND($names) }. { help-offered }
    .terse = robots puzzle, { help-offered.terse }
welcome-daily = Today's puzzle for { AND($names) }. { help-offered }
    .terse = daily puzzle, { help-offered.terse }
help-offered = { $hints ->
       *[yes] Type hint or help at any time.
        [no] Type help at any time.
    }
    .terse = { $hints ->
       *[yes] try hint or help
        [no] try help
    }
wanted = The shortest way has { OPT($least, " to ") }{ $most } moves{ OPT(", ", $blockers) }.
    .terse = { OPT($least, " to ") }{ $most } moves{ OPT(", ", $blockers) }
from-next-round = From the next round on: { $what }
    .terse = next rounds: { $what }
with-blockers = with a blocker
without-blockers = with one robot
deal-awaited = The round is still being dealt. Ask again once the target is named.
    .terse = still dealing, ask again
deal-next = Next puzzle.
    .terse = next puzzle
deal-anew = The robots are placed anew, as no chip suited their squares.
    .terse = robots placed anew
deal-missed = No such puzzle was found, so this is the nearest.
    .terse = none found, this is the nearest
puzzle-unsolved = Not solved. Type retry, review, or best for the solution.
    .terse = not solved, see retry, review, best
code = Code: { $parts }.
    .terse = code { SPACED($parts) }
    .full = Code: { $parts }. To play it, start access-game puzzle with these numbers and squares. Type code id for DriftingDroids.
game-id = DriftingDroids ID: { $id }
    .terse = ID { $id }
    .speech = DriftingDroids ID: { JOIN($groups, ", plus, ") }.
id-lacks-straight = An ID does not say that the robot need not turn. To play it so, add --straight.
    .terse = play it with --straight
id-barriers = This position has no game ID, as DriftingDroids has no barriers. Type code for this game's own code.
    .terse = no ID with barriers, try code
id-own-board = This board is not made of the printed faces, so it has no game ID. Pass on its position file instead.
    .terse = no ID for a board of your own
id-robots = This position has no game ID, as an ID lists { AND($robots) } in that order, with no gap. Type code for this game's own code.
    .terse = no ID for these robots, try code
id-own-target = This target is not printed on the faces, so the position has no game ID. Type code for this game's own code.
    .terse = no ID for this target, try code
code-impossible = This board is not made of the printed faces, so it has no code. Pass on its position file instead.
    .terse = no code for a board of your own
race-on = This is a race: computers bid as soon as they find a way.
    .terse = race, computers do not wait

## Setting up

puzzle-unknown = "{ $word }" names no puzzle; give easy, medium, hard, a number of moves, a range such as 4-6, a theme (solo, blocker, chain, twice or barriers), daily, a code or a DriftingDroids game ID.
length-range = Puzzles have { $least } to { $most } moves; give such a number, a range such as 4-6, or easy, medium or hard.
length-twice = The length is given twice, so leave out { $option }.
blockers-twice = { $option } and --no-blockers contradict each other, so leave one out.
blockers-too-short = A puzzle with a blocker has at least { $least } moves, so allow more or leave out { $option }.
alone-too-long = A puzzle without blockers has at most { $most } moves here, so ask for fewer or leave out { $option }.
option-with-single = The option { $option } cannot change the daily puzzle or a code, so leave it out.
race-needs-computer = { $option } needs a computer to race against, as in --players anna,computer.
code-unreadable = This is not a whole code; a code has two-digit numbers and then squares, and the command code tells it in a game.
code-wrong = This code has a mistake in it; compare each number and square, and their order.
code-roboyard = This is a Roboyard level, which this game cannot read; give a DriftingDroids game ID or dump, or the position as plain text.
id-unreadable = This is not a whole DriftingDroids game ID; one has four parts of digits and the letters A to F, with plus signs between them.
id-robot-count = This game ID announces { $said } robots but places { $given }; compare its second and third part.
id-no-target = The faces of this game ID have no target of that colour on { $square }; compare its first, second and last part.
dump-damaged = This DriftingDroids dump is cut off or changed; copy it again, from the first exclamation mark to the last.
dump-version = This dump is from a later version of DriftingDroids, which this game cannot read; give its game ID instead.
dump-size = This dump has a board of { $width } by { $height } squares, and this game plays only { $size } by { $size }.
dump-no-target = This dump has no target; choose one in DriftingDroids, and copy it again.
dump-no-middle = The middle of this dump's board is open, and this game always has the middle block; put walls round those four squares.
dump-one-way = This dump has a broken wall on the { $side } side of { $square }; set that wall again in DriftingDroids.
