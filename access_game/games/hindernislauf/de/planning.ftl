# The answers of ahead, threats, target and status.

from-field = von { $square } aus
    .terse = von { $square }
from-home = aus dem Haus
from-start = { $colour } ist im Haus. Vom Startfeld { $squares } aus
    .terse = { $colour } im Haus, ab { $squares }
ahead = { CAP($who) }: noch { n-steps }. { $way }
    .terse = { $who }, { $way }
ahead-or = Oder andersherum. { $way }
    .terse = oder { $way }
ahead-detour = Oder ein Umweg, der { n-steps.accusative } kostet. { $way }
    .terse = oder { $steps } länger, { $way }
way = { $stretch }{ OPT(" ", SENTENCES($parts)) }
    .terse = { $stretch }{ OPT(", ", $parts) }
way-shut = Gleich auf dem nächsten Feld: { $stop }.
    .terse = gleich { $stop }
way-short = Frei: { $fields }, dann { $stop }.
    .terse = frei { SPACED($fields) }, { $stop }
way-long = { $stop } nach { n-steps.dative }{ OPT(", über ", AND($corners)) }{ OPT(", vorbei an ", AND($pawns)) }.
    .terse = { $stop } nach { $steps }{ OPT(", über ", SPACED($corners)) }{ OPT(", vorbei an ", $pawns) }
roll-wins = eine { $roll } führt ins Ziel
    .terse = mit { $roll } ins Ziel
roll-takes = eine { $roll } nimmt das Hindernis
    .terse = { $roll } nimmt es
roll-hits = eine { $roll } schlägt { $colour }
    .terse = { $roll } schlägt { $colour }
beyond = dahinter: { JOIN($stops, "; oder ") }
    .terse = dahinter { JOIN($stops, ", oder ") }
stop-in = { $stop } nach { n-steps.dative }{ OPT(", vorbei an ", AND($pawns)) }
    .terse = { $stop } nach { $steps }{ OPT(", vorbei an ", $pawns) }

can = { $you ->
        [yes] du kannst
       *[no] { $colour } kann
    }
with-roll = { $origin } mit einer { OR($rolls) }
    .terse = { $origin } mit { OR($rolls) }
can-hit = { CAP($who) } { $pawn } schlagen, { with-roll }.
    .terse = { $who } { $pawn } schlagen, { with-roll.terse }
can-take = { CAP($who) } das Hindernis auf { $square } nehmen, { with-roll }.
    .terse = { $who } { $square } nehmen, { with-roll.terse }
can-win = { CAP($who) } gewinnen, { with-roll }.
    .terse = { $who } gewinnen, { with-roll.terse }
can-land = { CAP($who) } { $square } erreichen, { with-roll }.
    .terse = { $who } nach { $square }, { with-roll.terse }
safe = Du stehst sicher: Mit einem Wurf erreicht dich niemand.
    .terse = sicher
safe-other = { $colour } steht sicher: Kein Wurf reicht zum Schlagen.
    .terse = { $colour } steht sicher
safe-field = Kein Gegner erreicht { $square } mit einem Wurf.
    .terse = kein Gegner erreicht { $square }
no-roll-takes = Im Moment erreichst du mit keinem Wurf ein Hindernis. Tippe voraus für den Weg zum nächsten.
    .terse = kein Wurf nimmt ein Hindernis
no-roll-hits = { COUNT($colour) ->
        [0] Gerade kannst du mit keinem Wurf schlagen.
       *[other] { $colour } kannst du gerade mit keinem Wurf schlagen.
    }
    .terse = kein Wurf schlägt{ OPT(" ", $colour) }
no-roll-reaches = Mit einem Wurf ist { $square } nicht zu erreichen. { CAP($nearest) }.
    .terse = kein Wurf erreicht { $square }, { $nearest }
away = { n-steps.accusative } entfernt, mit { $count ->
        [0] keinem Hindernis
        [one] einem Hindernis
       *[other] { $count } Hindernissen
    } dazwischen
    .terse = { $steps } entfernt, { n-barricades } dazwischen
nearest-pawn = die nächste Figur steht auf { $square }, { away }
    .terse = { $square } ist { away.terse }
nearest-start = das Startfeld { $square } ist { away }
    .terse = Start { $square } ist { away.terse }

n-barricades = { $count ->
        [0] kein Hindernis
        [one] ein Hindernis
       *[other] { $count } Hindernisse
    }
race-lead = { $colour } führt mit { $lead ->
        [one] einem Schritt
       *[other] { $lead } Schritten
    }: noch { n-steps } und { n-barricades }. { SENTENCES($others) }
    .terse = { $colour } führt mit { $lead ->
        [one] einem Schritt
       *[other] { $lead } Schritten
    }, noch { $steps } und { n-barricades }
race-level = { AND($colours) } liegen gleichauf. { $colour }: noch { n-steps } und { n-barricades }. { SENTENCES($others) }
    .terse = { SPACED($colours) } gleichauf, noch { $steps }, { $colour } hat { n-barricades }
race-side = { $colour }: noch { n-steps } und { n-barricades }
race-of = So steht { $colour } im Rennen zum Ziel auf { $goal }:
    .terse = { $colour } bis zum Ziel { $goal }
race-pawn = { $square }: noch { n-steps } und { n-barricades }. Platz { $place } von { $pawns } auf dem Brett, { $gap }.
    .terse = { $square } noch { $steps }, { n-barricades }, Platz { $place }
gap-ahead = { n-steps.accusative } vor { $colour }
gap-behind = { n-steps.accusative } hinter { $colour }
gap-none = gleichauf mit { $colour }
race-home = { CAP(at-home) }: noch { n-steps }.
    .terse = { $count } im Haus, noch { $steps }
