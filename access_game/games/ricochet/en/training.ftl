# The rating, themes, retry and review.

word-puzzle = puzzle puzzles train
word-retry = retry
word-review = review
# After the first word come the longer names that may follow puzzle, with hyphens for spaces.
word-solo = solo no-helper no-helpers
word-chain = chain blocker-chain two-blockers blocker-that-needs-a-blocker a-blocker-that-needs-a-blocker
word-twice = twice used-twice robot-used-twice a-robot-used-twice

help-puzzle = Starts a sitting of puzzles that suit your rating. Add a theme to train it: solo, blocker, chain, twice or barriers. Or add easy, medium, hard, a length, daily or a code.
example-puzzle = puzzle chain
help-retry = Brings the last puzzle or round back, for you alone. It does not count again. Prove or pass takes you back to the game.
example-retry = retry
help-review = Says where your line of the last round left the shortest way, and which idea you missed. Add a name for another player at this keyboard.
example-review = review

## Themes and the rating

theme-solo = no helper
theme-blocker = one blocker
theme-chain = a blocker that needs a blocker
    .terse = blocker chain
theme-twice = a robot used twice
    .terse = used twice
theme-barriers = barriers
theme-is = The theme is { $theme }.
    .terse = theme { $theme }
theme-lengths = Puzzles with { $theme } have { $least } to { $most } moves; ask for such a length, or for none.
theme-contradicted = The theme { $theme } does not go with { $option }, so leave one out.
theme-needs-barriers = The board of { $option } has no barriers, so choose another theme or leave that option out.
puzzles-rated = The puzzles suit your rating, which stats tells.
    .terse = puzzles by your rating
deal-returns = Next, a puzzle that you missed before.
    .terse = next, one you missed before
deal-after-daily = That was today's puzzle. Play goes on with puzzles that suit your rating, until you type quit.
    .terse = daily done, next puzzle or quit
rated-up = Rating { $rating }, up { $points }.
    .terse = rating { $rating }, up { $points }
rated-down = Rating { $rating }, down { $points }.
    .terse = rating { $rating }, down { $points }
rated-same = Rating { $rating }, as before.
    .terse = rating { $rating }, as before
rated-not = You have had this puzzle before, so your rating and results stay as they are.
    .terse = seen before, not rated

## Retry

retry-begins = The last round again, just for practice. Prove or pass ends it.
    .terse = retry, until prove or pass
retry-running = You are trying the last round again. Prove or pass ends that.
    .terse = in a retry, until prove or pass
retry-is-back = That puzzle is on the board again already.
    .terse = it is back already
retry-too-early = No round has ended yet. Type reset to begin this one afresh.
    .terse = no round ended yet, try reset
retry-in-bidding = There is a bid already, so this round comes first. Type review for the last one.
    .terse = not after a bid, try review
retry-is-private = { $name } is trying the last round again. Type pass to end that first.
    .terse = { $name } retries, first type pass
retry-other-seat = A retry is for whoever has the keyboard. Type seat { $name } first.
    .terse = first type seat { $name }
retry-no-bid = A retry needs no bid. Type prove once your line is done, or pass to go back to the game.
    .terse = no bid in a retry, prove or pass
retry-not-solved = Your line has not taken the target yet. Go on, or type pass to end the retry.
    .terse = not there yet, go on or pass
prove-to-end-retry = Type prove to end the retry.
    .terse = now type prove
retry-solved = Retry done in { n-moves }{ $shortest ->
        [yes] , the shortest way
       *[no] { "" }
    }.
    .terse = retry done in { $moves }{ $shortest ->
        [yes] , shortest
       *[no] { "" }
    }
retry-longer = Retry done in { $used } moves, and { $moves } would do. Type review to learn where.
    .terse = retry { $used }, best { $moves }, see review
retry-back = Back to round { $round }.
    .terse = back to round { $round }
retry-after-game = The retry is over, and so is the game. Type retry, puzzle, rematch or quit.
    .terse = type retry, puzzle, rematch or quit
would-retry = That would bring the last round back, just for practice.
    .terse = would retry the last round
would-end-retry = That would end the retry.
    .terse = would end the retry

## Review

review-too-early = No round has ended yet. Type hint for help with this one.
    .terse = no round ended yet, try hint
review-is-hint = The same puzzle is back, so a review would be a secret hint. Type hint, which everyone hears.
    .terse = same puzzle is back, try hint
review-untried = You left no moves in the last round. The shortest way has { n-moves }.
    .terse = no moves of yours, shortest { $moves }
review-shortest = Your line was a shortest way, with { n-moves }.
    .terse = your line was shortest, { $moves }
review-longer = Your line had { $used } moves, and { $moves } would do.
    .terse = you { $used }, shortest { $moves }
review-unsolved = Your line ended after move { $used }, off the target. The shortest way has { n-moves }.
    .terse = you stopped at { $used }, shortest { $moves }
review-move = { $robot } { $direction } to { $square }
    .terse = { $robot } { $direction } { $square }
review-left = You left the shortest way at move { $number }, { $move }.
    .terse = astray at move { $number }, { $move }
review-better = Better there: { $better }.
    .terse = better { $better }
review-on-the-way = So far you were on a shortest way. Next comes { $better }.
    .terse = right so far, next { $better }
review-idea-found = You had the idea: { AND($ideas) }.
    .terse = idea found: { $ideas }
review-idea-elsewhere = You had the right kind of idea, { AND($ideas) }, but it works better like this:
    .terse = right idea, but better so:
review-idea-missed = The idea that you missed: { AND($ideas) }.
    .terse = idea missed: { $ideas }
review-solo-found = It needs no helper, and you had the way.
    .terse = idea found: no helper
review-solo-missed = It needs no helper. The idea that you missed is this way:
    .terse = no helper needed, missed way:
idea-blockers = more than one robot as a blocker
    .terse = several blockers
idea-making-way = a robot that makes way
    .terse = making way
review-bend = { CAP($robot) } is turned at the { COUNT($squares) ->
        [1] barrier
       *[other] barriers
    } on { AND($squares) }.
    .terse = { $robot } turned on { $squares }
review-further = Type retry to try it again, or best for the whole solution.
    .terse = see retry or best
button-review = Review the last round
button-retry = Retry the last round
