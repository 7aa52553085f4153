## What a wait is for, what cancel would do, and what it has done.

waiting-best = looking for the shortest solutions
    .terse = solution coming
waiting-review = comparing your line with the shortest ones
    .terse = review coming
waiting-prove = checking whether there was a shorter solution
    .terse = checking for shorter
wait-deal = looking for a position of the length that you asked for
    .terse = seeking a position
wait-deal-offer = type cancel for a short one at once
    .terse = cancel gives a short one
wait-deal-cancelled = Cancelled. You get a short position instead.
    .terse = cancelled, short position instead
wait-measure = checking whether there was a shorter solution
    .terse = checking for shorter
wait-measure-offer = type cancel to skip that
    .terse = cancel skips it
wait-measure-cancelled = Cancelled. A shorter solution may go unnoticed.
    .terse = cancelled, a shorter one may exist
wait-bids = { AND($names) } { COUNT($names) ->
        [one] is
       *[other] are
    } looking for a solution
    .terse = { $names } searching
wait-bids-offer = type cancel to play this round without that bid
    .terse = cancel drops that bid
wait-bids-cancelled = Cancelled. No bid from { AND($names) } in this round.
    .terse = cancelled, no bid from { $names }
wait-proof = { $name } is working out the moves for the bid
    .terse = { $name } preparing proof
wait-proof-offer = type cancel to make it give up
    .terse = cancel makes it give up
wait-proof-cancelled = Cancelled. { $name } gives up the bid.
    .terse = cancelled, { $name } gives up

## Told once, when it first matters.

search-limited = The fast solver does not work on this computer, so computer players and deals can miss long solutions. The command access-game doctor checks it.
    .terse = no fast solver here, computers can miss long solutions
