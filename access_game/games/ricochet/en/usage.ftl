# The help of the command line. The line of an option gets $command, such as play or puzzle.

usage-play-game =
    access-game play robots starts a game of Ricochet Robots. Without --players, you play alone.
    Example: access-game play robots --players anna,computer:easy --chips 3
usage-summary-puzzle = puzzle deals Ricochet Robots puzzles.
usage-puzzle =
    access-game puzzle deals Ricochet Robots puzzles that suit your rating, until you have solved five. To choose for yourself, add one of these:
    A level: easy, medium or hard.
    A length in moves, such as 6 or 4-6.
    A theme: solo, blocker, chain, twice or barriers.
    The word daily, for today's puzzle, which is the same for everyone.
    A code, as the command code tells it in a game.
    Example: access-game puzzle medium
usage-summary-solve = solve finds shortest solutions for Ricochet Robots.
usage-solve =
    access-game solve FILE finds a shortest solution for each Ricochet Robots position in the file. A dash as FILE reads standard input.
    Example: access-game solve position.txt

usage-option-moves = --moves 4-6 deals only rounds of that length. A number, easy, medium or hard also works.
usage-option-chips = { $command ->
        [puzzle] --chips NUMBER sets how many solved puzzles end the sitting.
       *[other] --chips NUMBER or all sets how many chips win.
    }
usage-option-barriers = --barriers picks a board with coloured barriers.
usage-option-silver = --silver adds the fifth robot.
usage-option-no-scratch = --no-scratch switches the scratch board off.
usage-option-blockers = --blockers deals only rounds in which a second robot must move.
usage-option-no-blockers = --no-blockers deals only rounds that one robot solves alone.
usage-option-straight = --straight lets the robot go straight to the target, without a turn.
usage-option-race = --race lets computers bid without waiting for you.
usage-option-board = --board red-A,green-B,blue-C,yellow-D names the four faces, clockwise from the north-west. The word new picks them at random.
usage-option-ties = --ties fewer-chips lets the player with fewer chips show an equal bid first.
usage-option-glance = --glance 1, 2 or 3 sets how many moves ahead the commands reach, who and crossings look. By name: --glance anna:3,ben:2.
usage-option-head-start = --head-start anna:90 gives Anna 90 seconds with the target before the others get it.
usage-option-hints = --hints off refuses hints until a round is over.
usage-option-proof-timer = --proof-timer SECONDS or off limits the time for each proof.
