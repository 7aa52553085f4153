# Hints, advice and the review.

word-hint = hint
word-review = review
help-hint = Names the best move, or the best field for your barricade, and why.
example-hint = hint
help-review = Names the three turns that cost you most, with the better moves. With a name or a colour, it reviews that player.
example-review = review
offer-review = Type review for the turns that mattered.
    .terse = try review

advice = Best{ OPT(" is ", $option) }: { $move }. { CAP(JOIN($reasons, "; ")) }.
    .terse = best{ OPT(" ", $option) }: { $move }, { $reasons }
advice-barricade = Put it on { $square }: { JOIN($reasons, "; ") }.
    .terse = put { $square }, { $reasons }
advice-none = { CAP($colour) } has no move with a { $roll }.
    .terse = { $colour } no move with { $roll }

because-wins = wins the game
    .terse = wins
because-waits = a pawn is safe at home, and can enter later
    .terse = safe at home
because-takes = takes the barricade
    .terse = takes barricade
because-hits = sends { $colour } home, { n-steps } back
    .terse = hits { $colour }
because-enters = brings in a pawn
    .terse = new pawn
because-escapes = gets out of danger
    .terse = escapes
because-leads = your leader gains { n-steps }
    .terse = leader gains { $steps }
because-follows = a rear pawn gains { n-steps }
    .terse = rear pawn gains { $steps }
because-holds = lets your leader stay on { $square }
    .terse = { $square } stays
because-gives-way = { $steps ->
        [0] loses no ground
       *[other] gives up { n-steps }
    }
    .terse = loses { $steps }
because-wins-next = a { $roll } then wins
    .terse = then { $roll } wins
because-aims = a { $roll } then takes barricade { $square }
    .terse = then { $roll } takes { $square }
because-small-risk = { OR($colours) } can then hit it only with a { OR($rolls) }
    .terse = { because-risk.terse }
because-risk = but { OR($colours) } can then hit it with a { OR($rolls) }
    .terse = { OR($colours) } hits with { OR($rolls) }
because-safe = nobody can hit it there
    .terse = safe
because-out-of-way = out of your leader's way
    .terse = not in your way
because-least-harm = it does you the least harm there
    .terse = least harm

review = { $count ->
        [one] One turn
       *[other] { $count } turns
    } mattered most for { $name }.
    .terse = review { $name }
review-clean = No turn of { $name } was clearly worse than the best.
    .terse = { $name }: no clear mistake
review-turn = Turn { $turn }, with a { $roll }: { $move }{ OPT(", barricade ", $square) }. Chance to win { $chance } per cent instead of { $better }.
    .terse = turn { $turn }, roll { $roll }, { $move }{ OPT(", put ", $square) }, chance { $chance } not { $better }
review-better = Better: { $move }{ OPT(", barricade ", $square) }. { CAP(JOIN($reasons, "; ")) }.
    .terse = better { $move }{ OPT(", put ", $square) }, { $reasons }
review-better-barricade = Better: barricade { $square }. { CAP(JOIN($reasons, "; ")) }.
    .terse = better put { $square }, { $reasons }
