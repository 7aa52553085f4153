# Warnings, and the numbered lists of moves and of places for a barricade.

and-with = { OR($colours) } with a { OR($rolls) }
    .terse = { SPACED($colours) } with { JOIN($rolls, " ") }
your-pawn-on = you on { $square }
    .full = your pawn on { $square }
pawn-on = { $colour } on { $square }
warn-win = { CAP(OR($colours)) } can win with a { OR($rolls) }{ OPT(", ", $others) }.
    .terse = { SPACED($colours) } can win with { JOIN($rolls, " ") }{ OPT(", ", $others) }
warn-hit = { COUNT($others) ->
        [0] { CAP(OR($colours)) } can hit { $pawn } with a { OR($rolls) }.
       *[other] { CAP(AND($rivals)) } can hit { $pawn }.
    }
    .full = { CAP(OR($colours)) } can hit { $pawn } with a { OR($rolls) }{ OPT(", ", $others) }.
warn-hits = { COUNT($squares) ->
        [1] { $each }
       *[other] { COUNT($whose) ->
            [0] You
           *[other] { CAP($whose) }
        } can be hit on { AND($squares) }.
    }
    .terse = risk: { OPT($whose, " ") }{ SPACED($squares) }
    .full = { JOIN($each, " ") }

rolled = { COUNT($who) ->
        [0] You
       *[other] { $who }: you
    } roll { $roll }.
    .terse = { OPT($who, ", ") }roll { $roll }
    .full = { rolled } You have { n-moves }: type a number, or add a question mark to ask first.
rolled-may-pass = { rolled } Enter a pawn, or pass.
    .terse = { rolled.terse }, enter or pass
    .full = { rolled } You have { n-moves }: type a number to enter a pawn, or pass.
choice = { $number }: { $told }.
    .terse = { $number }: { $tersely }
play-move = { $origin } to { $square }
    .short = { $origin }-{ $square }
play-entry = enter on { $square }
    .terse = enter { $square }
    .short = new { $square }
play-pass = pass
choice-briefly = { $move }{ OPT(", ", $landing) }
    .terse = { $move }{ OPT(" ", $landing) }
choice-move = { choice-briefly }, { $gain }, { $risk }
    .terse = { choice-briefly.terse } { $gain } { $risk }
    .full = { choice-briefly }, { $gain }, leaving { n-steps }, { $risk }
end-goal = reaches the goal
    .terse = goal
end-barricade = takes the barricade
    .terse = barricade
end-hit = hits { $colour }
closer = { $count } closer
    .short = +{ $count }
    .long = { $count } closer to the goal
farther = { $count } back
    .short = -{ $count }
    .long = { $count } farther from the goal
level = no closer
    .short = +0
    .long = no closer to the goal
# The rolls of several rivals would drown the move. They wait for full text, or a question.
risk = { COUNT($others) ->
        [0] { OR($colours) } can hit with a { OR($rolls) }
       *[other] { OR($rivals) } can hit
    }
    .terse = risk { and-with.terse }{ OPT(", ", $others) }
    .full = { OR($colours) } can hit it with a { OR($rolls) }{ OPT(", ", $others) }
no-risk = safe
    .full = nobody can hit it there

put-where = Put it where?
    .terse = put where?
    .full = Put it where? Type a number, or put and any free field.
place = { $square }, { $reason }{ OPT(", ", $harm) }
    .terse = { $square } { $reason }{ OPT(", ", $harm) }
ahead-of = { $steps ->
        [one] directly
       *[other] { $steps } steps
    } ahead of { $who }
    .terse = before { $who }{ $steps ->
        [one] { "" }
       *[other] { " " }by { $steps }
    }
also-ahead-of-you = but in your way
    .terse = blocks you
    .full = but also { $steps ->
        [one] directly
       *[other] { $steps } steps
    } ahead of you
leader-of = { $colour }'s leader
    .terse = { $colour }
    .full = { $colour }'s leader on { $square }
rear-pawn-of = { $colour } on { $square }
    .terse = { $colour } { $square }
start-field-of = { $colour }'s start field
    .terse = { $colour } start
because-stops-win = keeps { AND($colours) } from the goal
    .terse = stops { SPACED($colours) } winning
because-shields = shields your pawn on { $square } from { AND($colours) }
    .terse = shields { $square }
because-behind = behind your pawn on { $square }, as a shield
    .terse = behind { $square }
because-aside = out of your way
    .terse = out of the way
no-such-place = Choose a place from 1 to { $count }, or type put and any free field.
    .terse = choose 1 to { $count }, or put a field
