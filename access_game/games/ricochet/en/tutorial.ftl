# The tutorial, the rules in parts, and the tour.

menu-puzzle = Puzzles at your level
menu-daily = Today's puzzle

lesson-squares = squares
teach-corner = The board has 16 by 16 squares. Columns run from a in the west to p in the east. Rows run from 1 in the south to 16 in the north. Name a square, and you learn what is there.
task-corner = Type a1.
teach-far-corner = That is the south-west corner. The north-east corner is p16.
task-far-corner = Type p16.
teach-where = Four robots stand on the board, each in its own colour.
task-where = Type where.
teach-north-of-red = Red stands in column d, row 12.
task-north-of-red = Ask for the square just north of d12.
nudge-same-column = Going north keeps the letter, so the square begins with d.
nudge-row-above = North is the next higher number. Type d13.
learnt-squares = Right. North and south change the number, east and west the letter.

lesson-scanning = scanning
teach-target = In each round, one robot has to reach one square: the target.
task-target = Type target.
teach-scan-red = A robot has no brakes. It slides until a wall or another robot stops it. Red is now on d8. A scan tells where it would stop in each direction.
task-scan-red = Type scan red.
teach-scan-square = Going south, red would stop on d3. You can scan from there before you move.
task-scan-square = Type scan d3.
learnt-scanning = From d3, east ends on f3, the target. You have found a way without moving.

lesson-sliding = sliding
teach-slide-north = Red is on d8, and its target is f3. To move, name a colour and a direction. These are only trials, so nothing can go wrong.
task-slide-north = Type red north.
teach-undo = A wall stopped red after one square. That does not help, so take it back.
task-undo = Type undo.
teach-solve-first = Now take the way that you found by scanning: first south, then east.
task-solve-first = Bring red to f3 in two moves.
teach-first-proof = Solved. To make a trial count, you prove it.
task-first-proof = Type prove.
task-prove = Type prove.
learnt-sliding = You have won your first puzzle.
nudge-undo = That is not the move for now. { $moves ->
        [one] Type undo.
       *[other] Type undo { $moves }.
    }
nudge-lost = It can be done in { n-moves }. Type reset to start again, or hint for help.
nudge-imagined = An imagined robot does not count. Type reset, and move it there.
nudge-bid = A bid commits you to that exact number of moves, so find them first.
nudge-chip-gone = That gave the chip back.
nudge-outbid = The computer took the chip. The lowest bid goes first, and a proof needs exactly that many moves.

lesson-turning = the turn rule
teach-straight = Red is on d3, in the same row as its target f3. It looks like a single move.
task-straight = Type red east.
teach-solve-turn = A robot must turn at least once on its way. So red has to go north, come back south, and only then go east.
task-solve-turn = Bring red to f3 in three moves.
learnt-turning = Well done. You can also put several moves on one line, such as red north south east.

lesson-backwards = thinking backwards
teach-into = Red is on a6. Good players begin at the target, and ask how a robot can get into it.
task-into = Type into.
teach-into-again = Red can come from the west, along row 3. A side wall lets it stop on d3. So how does it get into d3?
task-into-again = Type into d3.
teach-solve-backwards = From the north, with a side wall at d6. And d6 is in red's row.
task-solve-backwards = Bring red to f3, by way of d6 and d3.
learnt-backwards = That is the main trick: ask into, step by step, until you meet your robot.

lesson-blockers = blockers
teach-overshoot = Red is on b1. From f1 it could go north into the target f3. But can it stop on f1?
task-overshoot = Type red east.
teach-reset = It slid one square too far. Take back all trial moves.
task-reset = Type reset.
teach-block = Any robot may move, and one on g1 would stop red on f1. Blue is on g11, in the same column.
task-block = Bring blue to g1.
teach-solve-blocked = Blue is now a blocker. Its move counts too.
task-solve-blocked = Bring red to f3, by way of f1.
learnt-blockers = Good. Where no wall stops you, another robot can.

lesson-barriers = barriers
teach-barrier = Some boards have coloured barriers, which lie across a square like a mirror. Red is on c1, green on d3, and the target is f3.
task-barrier = Type c3.
teach-own-colour = A robot passes straight through a barrier of its own colour.
task-own-colour = Type green west.
teach-solve-barrier = All other robots bounce off. A rising barrier turns north into east, within the same move, and that counts as the turn.
task-solve-barrier = Bring red to f3 in one more move.
learnt-barriers = Done. A falling barrier turns north into west.

lesson-bidding = bidding
teach-solve-bidding = Now you play against the computer. Everyone looks for a way in private, and the shortest wins the chip. Red is on b6, and the target is f3.
task-solve-bidding = Bring red to f3 in as few moves as you can.
teach-bid = A bid tells everyone your number of moves. The first bid starts the sand timer, usually one minute, in which others may go lower.
task-bid = Type bid.
teach-win-bid = The lowest bid is proved first, and of equal bids the earlier. You must arrive in exactly that many moves.
task-win-bid = Type prove.
learnt-bidding = The chip is yours, and you know the whole game.

lesson-method = the method
teach-method-into = One method opens many puzzles: into, reach, crossings, and then a blocker. Red is on d14, and the target is f3. Begin at the end, with the lanes into the target.
task-method-into = Type into.
teach-method-reach = The lanes are row 3 and column f. Now look from the start: where can red stop within two moves?
task-method-reach = Type reach.
teach-method-crossings = None of these squares is on a lane. But red may slide across one, and a blocker could stop it there.
task-method-crossings = Type crossings.
teach-method-who = Each line names a square for a blocker. Ask who can go there, one square after another. The last one is g1.
task-method-who = Type who g1.
teach-method-block = Blue gets there in one move. The blocker goes first.
task-method-block = Bring blue to g1.
teach-solve-method = Now red goes the way that crossings named: west, south, east, and then north.
task-solve-method = Bring red to f3, by way of f1.
learnt-method = That is the method. If no crossing helps, ask into for a square with a side wall. Or try one move, and ask the same questions from there.

rules-aim =
    The aim. A chip names a robot and a target square. Find a short way to bring that robot there.
    A robot slides north, east, south or west until a wall or another robot stops it. Each slide is one move.
rules-turn =
    The way. Any robot may move, for instance to become a blocker, and all moves count.
    The robot that takes the target must turn at least once. Any robot may take the vortex.
rules-round =
    Bidding. Try moves in private, then bid their number. The first bid starts the sand timer.
    While it runs, anyone may bid. You may lower your bid, but never raise it.
rules-end =
    Proving. The lowest bidder shows the moves, and wins the chip by arriving in exactly the number bid. If that fails, the next bidder tries.
    Two players play to 8 chips, three to 6 and four to 5. Other tables play for all 17.

tour-whole =
    The board is a square of 16 by 16, with a border all round.
    Columns run from a in the west to p in the east, and rows from 1 in the south to 16 in the north.
    A solid block covers the middle four squares, h8 to i9.
tour-walls = Short walls stick in from the border. They are the easiest way to turn inwards.
tour-north-edge = North edge: { $walls }.
tour-east-edge = East edge: { $walls }.
tour-south-edge = South edge: { $walls }.
tour-west-edge = West edge: { $walls }.
tour-north-west = The targets of the north-west quarter:
tour-north-east = The targets of the north-east quarter:
tour-south-east = The targets of the south-east quarter:
tour-south-west = The targets of the south-west quarter:
tour-target = { CAP($chip) } { $square }, { $walls }.
tour-now = This round:
