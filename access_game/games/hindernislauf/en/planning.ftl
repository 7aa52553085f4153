# The answers of ahead, threats, target and status.

from-field = from { $square }
from-home = from home
from-start = { $colour } at home, from { $squares }
    .terse = { $colour } home, from { $squares }
ahead = { CAP($who) }, { n-steps } to go. { $way }
    .terse = { $who }, { $way }
ahead-or = Or the other way. { $way }
    .terse = or { $way }
ahead-detour = Or a way that is { n-steps } longer. { $way }
    .terse = or { $steps } longer, { $way }
way = { $stretch }{ OPT(" ", SENTENCES($parts)) }
    .terse = { $stretch }{ OPT(", ", $parts) }
way-shut = Next: { $stop }.
    .terse = next { $stop }
way-short = Free: { $fields }. { CAP($stop) }.
    .terse = free { SPACED($fields) }, { $stop }
way-long = { CAP($stop) } in { n-steps }{ OPT(", via ", AND($corners)) }{ OPT(", past ", AND($pawns)) }.
    .terse = { $stop } in { $steps }{ OPT(", via ", SPACED($corners)) }{ OPT(", past ", $pawns) }
roll-wins = a { $roll } reaches the goal
    .terse = goal with { $roll }
roll-takes = a { $roll } takes the barricade
    .terse = { $roll } takes it
roll-hits = a { $roll } hits { $colour }
    .terse = { $roll } hits { $colour }
beyond = beyond it: { JOIN($stops, "; or ") }
    .terse = beyond it { JOIN($stops, ", or ") }
stop-in = { $stop } in { n-steps }{ OPT(", past ", AND($pawns)) }
    .terse = { $stop } in { $steps }{ OPT(" past ", $pawns) }

can = { $you ->
        [yes] you
       *[no] { $colour }
    } can
with-roll = with a { OR($rolls) }, { $origin }
    .terse = with { OR($rolls) } { $origin }
can-hit = { CAP($who) } hit { $pawn } { with-roll }.
    .terse = { $who } hit { $pawn } { with-roll.terse }
can-take = { CAP($who) } take barricade { $square } { with-roll }.
    .terse = { $who } take { $square } { with-roll.terse }
can-win = { CAP($who) } win { with-roll }.
    .terse = { $who } win { with-roll.terse }
can-land = { CAP($who) } land on { $square } { with-roll }.
    .terse = { $who } reach { $square } { with-roll.terse }
safe = Safe: nobody reaches you with one roll.
    .terse = safe
safe-other = Safe: nobody reaches { $colour } with one roll.
    .terse = { $colour } safe
safe-field = No rival reaches { $square } with one roll.
    .terse = no rival reaches { $square }
no-roll-takes = No roll takes a barricade now. Type ahead for the way to the next.
    .terse = no roll takes a barricade
no-roll-hits = No roll hits { COUNT($colour) ->
        [0] a pawn
       *[other] { $colour }
    } now.
    .terse = no roll hits{ OPT(" ", $colour) }
no-roll-reaches = No single roll reaches { $square }. { CAP($nearest) }.
    .terse = no roll reaches { $square }, { $nearest }
away = { n-steps } away, with { n-barricades } between
    .terse = { $steps } away, { n-barricades } between
nearest-pawn = the nearest pawn, on { $square }, is { away }
    .terse = { $square } is { away.terse }
nearest-start = the start field { $square } is { away }
    .terse = start { $square } is { away.terse }

n-barricades = { $count ->
        [0] no barricade
        [one] 1 barricade
       *[other] { $count } barricades
    }
race-lead = { CAP($colour) } leads by { $lead }: { n-steps } to go, { n-barricades } ahead. { SENTENCES($others) }
    .terse = { $colour } leads by { $lead }, { $steps } to go, { n-barricades }
race-level = { CAP(AND($colours)) } are level. { CAP($colour) }: { n-steps } to go, { n-barricades } ahead. { SENTENCES($others) }
    .terse = { SPACED($colours) } level, { $steps } to go, { $colour } has { n-barricades }
race-side = { $colour } { n-steps }, { n-barricades }
race-of = { CAP($colour) } in the race to the goal, { $goal }:
    .terse = { $colour } to goal { $goal }
race-pawn = { $square }: { n-steps } to go, { n-barricades } ahead. Place { $place } of { $pawns } on the board, { $gap }.
    .terse = { $square } { $steps } to go, { n-barricades }, place { $place }
gap-ahead = { n-steps } ahead of { $colour }
gap-behind = { n-steps } behind { $colour }
gap-none = level with { $colour }
race-home = { $count } at home: { n-steps } to go.
    .terse = { $count } home, { $steps } to go
