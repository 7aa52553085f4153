# Commands: their words, their help, and why they refuse.

title = Hindernislauf
menu-players = Who plays? Type two to four names with commas, such as anna, ben, computer. Enter alone plays against the computer.
    .terse = who plays? names, or Enter

word-roll = roll rl
word-enter = enter
word-put = put place
word-ahead = ahead ah before
word-behind = behind
word-threats = threats th
word-barricades = barricades barricade
word-home = home
word-me = me myself
word-steps = steps
word-turn = turn turns
word-classic = classic

now-roll = Bring one pawn to the goal on i14. Type roll.
now-move = Choose a move by its number, or ask first, as in 1? Type moves for the list.
now-put = Place the barricade: type the number of a place, put and any free field, or a relation such as put ahead of blue.
help-rules =
    The first pawn to reach the goal by an exact roll wins.
    A pawn enters with a six, or with any roll under the classic rules.
    It moves exactly the number rolled, in any direction, but never turns back within a move.
    Pawns can be jumped. Land on another player's pawn, and it goes home.
    Barricades cannot be jumped. Land on one exactly, and you put it on any free field above row 1.
help-turn =
    A turn is one roll, and then one pawn moves exactly that many fields.
    It may go forwards, backwards or sideways, but never turns back within the move.
help-barricades =
    No pawn can jump a barricade. Land on one exactly, and you take it.
    You then put it on any free field above row 1, other than the goal.
help-hit = Land exactly on another player's pawn, and it goes home. The command hit makes the move that does so, as in hit blue.
help-home = Pawns begin at home, and return there when they are hit. A pawn enters with a six, or with any roll under the classic rules.
help-roll = Rolls the die and lists your moves. Hits come first, then the moves that gain most. With a real die, type its number.
example-roll = roll
help-move = Makes a move. Its number alone is enough, or the fields it goes from and to. With a question mark after it, you are only told what it would do.
example-move = e5 g7
help-enter = Brings a pawn from home onto the board.
example-enter = enter c1
help-pass = Ends your turn without entering a pawn. A pawn on the board must move if it can.
example-pass = pass
help-put = Places the barricade that you took. The number of a listed place is enough. You can name any free field above row 1, or count steps ahead of or behind a colour, or me.
example-put = put 2 ahead of blue
help-moves = Tells your roll and its moves again, each with its gain and risk, or the places for your barricade.
example-moves = moves
help-ahead = Tells each way of a colour's leading pawn, or from any field: up to the next barricade, which roll takes it, and what lies beyond.
example-ahead = ahead blue
help-threats = Tells who can hit you or win, and with which roll. With a colour or a field, it tells who can land there.
example-threats = threats
help-where = Tells where all pieces are, or one colour, or the barricades.
example-where = where barricades
help-target =
    Tells where each of your pawns stands in the race, and which rolls win, hit or take a barricade. With a colour, it tells that colour's.
    With a field, it tells which roll gets you there. Target barricades and target hit tell only those rolls.
example-target = target g7

## A line with a question mark

would-move = That would move your pawn from { $origin } to { $end }.
    .terse = would move { $origin } to { $end }
would-enter = That would enter a pawn on { $end }.
    .terse = would enter on { $end }
would-take = It would take the barricade there.
    .terse = would take barricade
would-hit = It would hit { $colour } there.
    .terse = would hit { $colour }
would-win = It would reach the goal.
    .terse = would reach the goal
would-leave = It would be { LONG($gain) }, with { n-steps } to go.
    .terse = { $gain }, then { $steps } to go
would-risk = { CAP(OR($colours)) } could hit it there with a { OR($rolls) }{ OPT(", ", $others) }.
    .terse = { risk.terse }
would-be-safe = Nobody could hit it there.
    .terse = safe
would-allow = { SENTENCES($prospects) }
    .terse = { $prospects }
would-put = That would put the barricade on { $place }.
    .terse = would put { $place }
would-roll = That would roll the die.
    .terse = would roll
would-count = That would count as a roll of { $roll }.
    .terse = would count as roll { $roll }
would-pass = That would end your turn without a move.
    .terse = would pass

## Refusals

roll-first = Roll first: type roll.
    .terse = roll first
roll-left-no-choice = That roll left nothing to choose, and its turn is over.
    .terse = that roll left no choice
roll-took-barricade = That roll left only one move, and it took a barricade. Now choose its place.
    .terse = only one move, now put the barricade
move-first = You rolled { $roll } and must choose a move. Type moves for the list.
    .terse = rolled { $roll }, choose a move
put-first = Place the barricade first: type the number of a place, or put and a field.
    .terse = put the barricade first
must-move = Refused: you must move when you can. Type moves for the list.
    .terse = refused, you must move
no-such-move = { $moves ->
        [one] There is only move 1.
       *[other] Choose a move from 1 to { $moves }.
    }
    .terse = choose 1 to { $moves }
which-move = Which move? Type a number up to { $moves }, or the fields from and to.
    .terse = which move? 1 to { $moves }
which-entry = Enter where? Type enter and { OR($squares) }.
    .terse = enter where? { SPACED($squares) }
which-field = Which field? Type put and { OR($squares) }.
    .terse = put where? { SPACED($squares) }
move-refused = Refused: { $reason }. That pawn can go to { OR($ends) }.
    .terse = refused, { $reason }, only { SPACED($ends) }
move-refused-stuck = Refused: { $reason }. Type moves for what you can do.
    .terse = refused, { $reason }
put-refused = Refused: { $reason }. Put it where?
    .terse = refused, { $reason }, put where?
why-none-at-home = you have no pawn at home
    .terse = none at home
why-needs-six = a pawn enters only with a six
    .terse = needs a six
why-cannot-enter = no pawn can enter with a { $roll }
    .terse = cannot enter
why-not-your-pawn = you have no pawn on { $square }
    .terse = not yours on { $square }
why-own-pawn = your own pawn is on { $square }
    .terse = own pawn { $square }
why-barricade-between = a barricade is in the way
    .terse = barricade between
why-wrong-count = a { $roll } does not lead to { $square }
    .terse = no { $roll } to { $square }
why-no-field = { $square } is not a field
    .terse = no field { $square }
why-bottom-row = row 1 stays clear
    .terse = not row 1
why-goal = the goal stays clear
    .terse = not the goal
why-barricade-there = a barricade is already on { $square }
    .terse = barricade { $square }
why-pawn-there = { $colour } is on { $square }
    .terse = { $colour } on { $square }
why-no-way = no field lies { n-steps } that way from { $square }
    .terse = no such field

## Setting up

position-colours = Each player needs a colour of their own: { OR($colours) }.
position-pawns = { CAP($colour) } must have 1 to { $most } pawns under these rules, not { $count }.
position-pawn-astray = A pawn cannot start on { $square }; give a field other than the goal, or home.
position-two-pawns = Two pawns cannot both be on { $square }.
position-barricades = The game has only { $most } barricades, not { $count }.
position-barricade = A barricade cannot be on { $square }, as { $reason }.
position-seats = The position has { $sides } colours, so name { $sides } players, not { $count }.

word-hit = hit capture take
phrases-of-game =
    roll the dice: roll
    roll the die: roll
    roll dice: roll
    i rolled: roll
    i rolled a: roll
    rolled a: roll
    in front of: ahead of
    correct pawn: correct
    correct the pawn: correct
    correct my pawn: correct me
    s pawn: pawn
    back home: to home
    which roll: target
    what roll: target
    which roll takes: target hit
    what roll takes: target hit
    which roll hits: target hit
    what roll hits: target hit
    which roll reaches: target
    what roll reaches: target
    which roll wins: target goal
    what roll wins: target goal
    what do i need to win: target goal
    what do i need for: target
    how far to: target
    how far is: target
    can i hit: target hit
    can i take: target hit
    can i hit anyone: target hit
    can i hit a pawn: target hit
    which roll hits a pawn: target hit
    what roll hits a pawn: target hit
    a barricade: barricade
    beyond: ahead
    what is beyond: ahead
    what lies beyond: ahead
    next barricade: ahead
    what is beyond the next barricade: ahead
    what lies beyond the next barricade: ahead
    my pawns: where me
    where my pawns: where me
    where are my pawns: where me
    where mine: where me
no-such-hit = No move of this roll does that. Type moves for the list, or target for the rolls that would.
    .terse = no such hit, see moves
which-hit = Several moves do that. Type { OR($numbers) }.
    .terse = which? { OR($numbers) }

related-of-game =
    dice die throw toss: roll
    drop set block: put
    danger risk risks: threats
    choices: moves
    fix adjust: correct
