# The rules in words, for the menu and a rematch. evening.ftl of the shared catalogues explains them.

rule-words-of-game =
    barrier: barriers
    silver robot, fifth robot: silver
    racing, race mode: race
    turn rule: straight off
    scratch, scratch board: no-scratch off
    no scratch board: no-scratch
    chip: chips
    all chips: chips all
    new board, another board, other board: board new
    fewer chips, ties fewer chips: ties fewer-chips
    length: moves
    easy: moves easy
    medium: moves medium
    hard: moves hard
    blocker: blockers
    no blocker, without blocker, without blockers: no-blockers
    puzzles: puzzle
    theme solo: puzzle solo
    theme blocker: puzzle blocker
    theme chain: puzzle chain
    theme twice: puzzle twice
    theme barriers: puzzle barriers
    headstart: head-start
    hints off, no hints, without hints: hints off
    hints on, with hints: hints on
    proof time: proof-timer
rules-offered = barriers, silver, race, straight, chips 3, timer 90, moves 4-6, blockers, no scratch, ties fewer chips, glance 3, head start anna 90, hints off, proof timer 60, puzzles, new board, usual
rule-barriers = barriers
rule-silver = silver
rule-race = race
rule-straight = straight
rule-no-scratch = no scratch
rule-blockers = blockers
rule-no-blockers = no blockers
rule-puzzle = { $value ->
        [solo] theme solo
        [blocker] theme blocker
        [chain] theme chain
        [twice] theme twice
        [barriers] theme barriers
       *[other] puzzles
    }
rule-board = board { $value }
rule-chips = chips { $value }
rule-moves = moves { $value }
rule-glance = glance { $value }
rule-head-start = head start { $value }
rule-hints = hints { $value }
rule-proof-timer = proof timer { $value }
rule-ties = ties { $value ->
        [fewer-chips] fewer chips
       *[other] { $value }
    }
menu-race = Is it a race, where computers bid without waiting for you? Type yes, or Enter alone for no.
    .terse = race? yes, or Enter for no

rematch-same-board = Same board, with the robots placed anew.
    .terse = same board, robots placed anew
rematch-new-board = A new board.
    .terse = new board
