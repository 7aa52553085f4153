# The drill: where does a robot stop?

menu-drill = Drill the puzzle board
usage-summary-drill = drill trains your picture of the board.
usage-drill =
    access-game drill asks ten short questions about where a robot stops, always on the puzzle board.
    Example: access-game drill
drill-offer = To learn the puzzle board by heart, type drill.
    .terse = drill: learn the board by heart
drill-welcome =
    { $count } questions on the puzzle board, whose walls never change. Answer with a square, such as d16, or type skip.
    You may look first, with scan, row or tour, but then the answer does not count as known.
    .terse = { $count } questions: a square, or skip

drill-question = { $number } of { $count }. { $question }
    .terse = { $number }: { $question }
drill-again = Once more. { $question }
    .terse = again: { $question }
drill-slides = { OPT(CAP($others), ". ") }{ CAP($robot) } is on { $square } and goes { JOIN($ways, ", then ") }. Where does { $robot } stop?
    .terse = { OPT($others, ", ") }{ $robot } { $square } { SPACED($ways) }, stops?
drill-other = { $robot } is on { $square }
    .terse = { $robot } { $square }
drill-stops = { CAP($robot) } goes { JOIN($stops, ", then ") }.
    .terse = { JOIN($stops, ", then ") }
drill-stop = to { $square }, stopped by { $stopper }
    .terse = { $square } before { $stopper }

drill-right = Right.
    .terse = right
drill-looked-up = Right, but you looked it up.
    .terse = right, but looked up
drill-wrong = No.
    .terse = no
drill-skipped = Skipped.
    .terse = skipped
drill-score = You knew { $known } of { $asked }{ $learnt ->
        [0] { "" }
       *[other] , and { $learnt } more the second time
    }.
    .terse = knew { $known } of { $asked }{ $learnt ->
        [0] { "" }
       *[other] , { $learnt } more later
    }
drill-end = Type drill for new questions, puzzle for puzzles on this board, or quit.
    .terse = type drill, puzzle or quit
drill-is-over = No question is open.
    .terse = no open question
drill-no-target = The drill has no target, so name a square or a colour.
    .terse = no target, name a square
not-in-drill = That works only in a game. Here, answer with a square, look with scan, or type skip.
    .terse = not in the drill: square, scan or skip
would-answer = That would answer { $square }. To do so, leave out the question mark.
    .terse = would answer { $square }
# Each line skips a question.
drill-no-idea =
    no idea
    i dont know
    dont know
    i do not know

word-drill = drill
word-skip = skip
word-question = question
help-drill = Begins a drill: short questions about where a robot stops on the puzzle board.
example-drill = drill
help-answer = Answers the drill's question. The square alone is enough.
example-answer = d16
help-skip = Tells the answer to the drill's question, and goes on to the next.
example-skip = skip
help-question = Repeats the drill's question.
example-question = question
button-skip = Skip
button-question = Question
button-drill = New questions
button-puzzle = Puzzles
