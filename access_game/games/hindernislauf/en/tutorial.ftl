# The tutorial, the rules in parts, and the tour.

lesson-board = the board
teach-start-field = Hindernislauf is a race along paths, from the south to one goal in the north. Columns run from a in the west to q in the east, and rows from 1 up to 14. Name a field, and you are told what is there.
task-start-field = Type c1.
teach-row = That is one of four start fields. Odd rows are paths from west to east, and short ways lead up between them.
task-row = Type row 3.
teach-ahead = A barricade blocks a path. You can ask for the way from any field, up to the next barricade.
task-ahead = Type ahead c1.
teach-goal = Further north the paths narrow to a single one, then part once more and meet below the goal.
task-goal = Type i14.
learnt-board = The goal is 39 steps from each start field. The command tour describes the whole board.
nudge-only-look = In this lesson you only look around.

lesson-entering = entering
teach-roll-six = You play red, and your four pawns are at home. A pawn needs a six to enter. In these lessons the die is kind.
task-roll-six = Type roll.
teach-enter = You may enter on any of the four start fields.
task-enter = Type enter c1.
learnt-entering = Your pawn is in the race. In a real game you type only your first roll, and then the die rolls by itself.
nudge-enter = You may pass, but a pawn at home wins no race.

lesson-moving = moving
teach-roll-three = Your pawn is on g5. It moves exactly as far as you roll, in any direction, but cannot turn back within a move.
task-roll-three = Type roll.
teach-forwards = The moves are numbered. After any that hit or take something, those that gain most come first. Each names the pawn, its new field, the gain and the risk. A number with a question mark only asks what the move would do.
task-forwards = Type the number of a move that gets closer.
learnt-moving = Good. If you are unsure, hint names the best move and says why.
nudge-forwards = That move led away from the goal. Choose one with the word closer.

lesson-barricades = barricades
teach-look-ahead = Your pawn is on e5, and blue is on m5. You may jump over pawns, but never over a barricade.
task-look-ahead = Type ahead.
teach-roll-four = The only way past a barricade is to land on it exactly.
task-roll-four = Type roll.
teach-take = A four reaches g7.
task-take = Type the number of the move that takes the barricade.
teach-put = You may put it on any free field above row 1. It hurts most just ahead of a rival.
task-put = Type the number of the place directly ahead of blue.
learnt-barricades = Now blue needs an exact roll. You can also name any other free field, as in put m7 or put 2 ahead of blue.
nudge-take-barricade = That move missed the barricade on g7.
nudge-block-blue = There it does not hold up blue, or it holds you up too.

lesson-captures = captures
teach-threats = Your pawn is on e5, and blue is on h5. A pawn that is landed on goes home, and needs a six again. Ask who can hit you.
task-threats = Type threats.
teach-roll-to-hit = But it is your turn, and the same number works for you.
task-roll-to-hit = Type roll.
teach-hit = Hits always come first in the list.
task-hit = Type the number of the move that hits blue.
learnt-captures = Blue has to start again. The game warns you whenever one of your own pawns can be hit.
nudge-hit = Blue is still on h5, and could now hit you.

lesson-finish = the finish
teach-distance = Your pawn is on k13, near the end. The first pawn on the goal wins the game.
task-distance = Type target.
teach-roll-to-win = The roll must be exact. With any other number you have to move somewhere else.
task-roll-to-win = Type roll.
teach-win = That fits.
task-win = Type the number of the move to the goal.
learnt-finish = You have won your first race.
nudge-goal = That move missed the goal, i14.

rules-aim =
    The aim. Two to four players race from the south to the goal in the north.
    The first pawn to reach the goal by an exact roll wins. The highest opening roll begins.
rules-entering =
    Entering. A pawn leaves home with a six, onto any of the four start fields. That uses up the roll.
    You never have to enter a pawn.
rules-entering-classic =
    Entering. A pawn leaves home with any roll, and your own start field is its first step.
    You must enter a pawn if that is your only move.
rules-moving =
    Moving. One pawn goes exactly as far as the roll, in any direction, without turning back.
    It may jump pawns but not barricades, and may not land on its own colour. A pawn on the board must move if one can.
rules-hitting =
    Hitting. Land on another player's pawn, and it goes home.
    Land on a barricade, and you put it on any free field above row 1, but not on the goal.

tour-whole =
    The board is a net of paths with 112 fields, wide in the south and narrow in the middle.
    Columns run from a in the west to q in the east, and rows from 1 in the south to 14 in the north.
    Odd rows are paths from west to east. Even rows hold only the single fields that lead up.
tour-bottom =
    Row 1 runs from a1 to q1, with the start fields c1, g1, k1 and o1.
    Five ways lead up from it, in columns a, e, i, m and q. At the start, each ends on a barricade in row 3.
    From row 3, four ways lead up, in columns c, g, k and o.
tour-middle =
    Row 5 runs from c5 to o5. Two ways lead up, in columns e and m.
    Row 7 runs from e7 to m7. Two ways lead up, from g7 and k7, where barricades stand at the start.
    Row 9 runs from g9 to k9. Everyone must pass i9, i10 and i11, which begin as three barricades in a row.
tour-top =
    Rows 11 and 13 run the full width, and are joined only at their ends, by a12 and q12.
    So you go round the west or the east side, 18 steps from i11 to i13.
    The last barricade starts on i13. Just north of it is the goal, i14.
