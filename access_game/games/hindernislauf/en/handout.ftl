# The handout. The first line of a section is its heading.
# Without liblouis, swell paper can spell no signs but the full stop, comma, colon and hyphen.

handout-pawn = { $colour } pawn
handout-aim =
    The aim
    Two to four players race their pawns to the goal on { $goal }, which is { $steps } steps from each start field. On the way they hit each other and put barricades in the path of their rivals.
    There are two sets of rules: those of Hindernislauf, and the classic ones of Malefiz. They differ only in the number of pawns and in how a pawn enters. Agree on one set before you begin.
handout-board = The paths
handout-setting-up =
    Setting up
    You need the board, one die, 11 barricades and pawns in four colours: red, green, yellow and blue. Two players take red and blue.
    Each player has four pawns under the Hindernislauf rules, and five under the classic rules. They all begin at home, beside the board.
    Put the barricades on { AND($squares) }.
handout-beginning =
    Who begins
    Everyone rolls once, and the highest roll begins. Those tied for the highest roll again among themselves. These rolls move no pawn.
    Then you take turns, in the order red, green, yellow, blue.
handout-moving =
    A turn
    Roll once. A six gives no second roll. With the roll, either move one of your pawns or enter one from home.
    A pawn moves along the paths by exactly as many fields as you rolled. It may go forwards, backwards or sideways, and round corners, but never turns back within a move.
    It may jump any pawns, and their fields count. It may not jump a barricade, and may not land on a pawn of its own colour.
    If one of your pawns on the board can move, you may not pass, even if the only move leads backwards. If you have no legal move, your turn lapses.
    Two ways round a ring to the same field are the same move.
handout-entering =
    Entering by the Hindernislauf rules
    A pawn enters only with a six. Put it on any of the start fields { OR($squares) }, unless your own pawn stands there. That uses up the six.
    If a rival stands on that field, you hit it.
    You never have to enter a pawn. If entering is your only move, you may pass.
handout-start = { $colour } { $square }
handout-entering-classic =
    Entering by the classic rules
    A pawn enters with any roll. Its own start field counts as the first step, and it goes on from there with the rest of the roll.
    The start fields are { AND($starts) }.
    If entering is your only move, you must enter.
handout-hitting =
    Hitting
    If your move ends exactly on the pawn of another player, that pawn goes home and must enter again. No field is safe.
handout-barricades =
    Barricades
    If your move ends exactly on a barricade, your pawn takes its place, and you must put the barricade on a free field at once.
    Any free field will do, even the one that your pawn has just left, but not the goal and no field in row 1.
handout-winning =
    Winning
    The first player to bring one pawn to the goal on { $goal } wins. The roll must be exact: a pawn does not bounce back from the goal.
handout-house-rules =
    House rules, if everyone agrees
    Three tries: under the Hindernislauf rules, a player with no pawn on the board has three rolls to get a six.
    Six again: after a six you roll again, even if you passed or could not move.
    A short game: everyone plays with fewer pawns.
