# Bids, proofs and the score.

n-chips = { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    }
n-seconds = { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
name-has = { $name } has { $count }
name-bids = { $name } bids { $count }

welcome = Ricochet Robots for { AND($names) }, { COUNT($goal) ->
        [0] with { n-chips }
       *[other] first to { $goal }
    }. Type help at any time.
    .terse = Ricochet Robots, { $names }, try help
await-bid = { $name }, bid or pass
    .terse = { $name } next
await-prove = type prove
    .terse = prove
    .full = type prove, or bid lower
await-lower = { $name }, bid lower or pass
    .terse = { $name } lower or pass
bid-placed = Bid { $moves } for { $name }.{ OPT(" ", CAP($awaited), ".") }
    .terse = bid { $moves } { $name }{ OPT(", ", $awaited) }
    .full = Bid { $moves } for { $name }.{ OPT(" The sand runs for ", $seconds, " seconds.") }{ OPT(" ", CAP($awaited), ".") }
bid-heard = { $name } bids { $moves }.{ OPT(" ", CAP($awaited), ".") }
    .terse = bid { $moves } { $name }{ OPT(", ", $awaited) }
    .full = { $name } bids { n-moves }.{ OPT(" The sand runs for ", $seconds, " seconds.") }{ OPT(" ", CAP($awaited), ".") }
bid-racing = { $name } bids { $moves }, { n-seconds } left. { CAP($awaited) }.
    .terse = bid { $moves } { $name }, { n-seconds }, { $awaited }
passed = { $name } passes.{ OPT(" ", CAP($awaited), ".") }
    .terse = { $name } passes{ OPT(", ", $awaited) }
stands = { $name } stays at { $moves }.{ OPT(" ", CAP($awaited), ".") }
    .terse = { $name } stays at { $moves }{ OPT(", ", $awaited) }
bidding-still-open = Still waiting for { AND($names) } to bid or pass.
    .terse = waiting for { $names }
bids = Bids: { $bids }.
    .terse = bids { $bids }

sand-off = This game has no sand timer.
    .terse = no timer
sand-not-turned = The sand only runs after the first bid.
    .terse = no sand before a bid
sand-done = Bidding is over, and proving is not timed.
    .terse = bidding over, no timer
sand-left = { n-seconds } left.
    .terse = { n-seconds } left
sand-last-warning = { n-seconds } left. Type extend for more.
    .terse = { n-seconds } left, or extend
sand-extended = Extended, { n-seconds } left.
    .terse = extended, { n-seconds }
sand-paused = Paused with { n-seconds } left. Type continue to go on.
    .terse = paused at { $seconds }, continue
sand-extended-by = { $name } extends, { n-seconds } left.
    .terse = { $name } extends, { n-seconds }
sand-paused-by = { $name } pauses, with { n-seconds } left. Type continue to go on.
    .terse = { $name } pauses at { $seconds }, continue
sand-resumed = The sand runs again, { n-seconds } left.
    .terse = running, { n-seconds }
clock-paused = Paused, and { $race ->
        [yes] the computers wait
       *[no] the head start waits
    }. Type continue to go on.
    .terse = paused, go on with continue
clock-paused-by = { $name } pauses, and { $race ->
        [yes] the computers wait
       *[no] the head start waits
    }. Type continue to go on.
    .terse = { $name } pauses, go on with continue
clock-resumed = The pause is over{ $race ->
        [yes] , and the computers think again
       *[no] { "" }
    }.
    .terse = pause over
clock-already-paused = The game is paused already. Type continue to go on.
    .terse = paused already, type continue
clock-already-runs = The game is not paused.
    .terse = not paused
sand-ran-out = Time is up.
    .terse = time is up

proof-time = { COUNT($seconds) ->
        [0] { "" }
       *[other] { " " }within { n-seconds }
    }
proof-called = { $name }, prove your { n-moves }{ proof-time }.
    .terse = { $name }, prove { $moves }{ proof-time }
    .full = { $name }, prove your { n-moves }{ proof-time }: type prove for your solved line, or prove and the moves. Type pass to give up.
proof-heard = { $name } proves { n-moves }.
    .terse = { $name } proves { $moves }
type-the-moves = Type your { n-moves }. From now on each one counts.
    .terse = type { n-moves }, they count
failed = No chip for { $name }: not on the target after { n-moves }.
    .terse = { $name } fails, not there in { $moves }
failed-early = No chip for { $name }: arrived in { $used }, but the bid was { $moves }.
    .terse = { $name } fails, { $used } not { $moves }
gave-up = { $name } gives up.
    .terse = { $name } gives up
robots-return = The robots return to their markers.
    .terse = robots return
chip-won = Chip to { $name }, { n-moves } as bid. { $score }.{ $hinted ->
        [yes] { " " }Won after a hint.
       *[no] { "" }
    }
    .terse = chip { $name }{ $hinted ->
        [yes] { " " }after hint
       *[no] { "" }
    }, { $score }
chip-returned = The chip is shuffled back.
    .terse = chip goes back
shorter-exists = It could be done in { n-moves }. Type retry, review, or best to learn how.
    .terse = possible in { $moves }, see review
chips-unsolved = The computers cannot solve the last { n-chips }.
    .terse = { n-chips } unsolved

winner = { $name } wins with { n-chips }.
    .terse = { $name } wins, { n-chips }
wins = { $name } wins
tie = A tie: { AND($winners) }, with { n-chips } each.
    .terse = tie, { $winners }, { $chips } each
nobody-wins = Nobody wins, as no chip was taken.
    .terse = nobody wins
tally = { n-moves } in all, and the shortest possible was { $exact ->
       *[yes] { $shortest }
        [no] at least { $shortest }
    }.
    .terse = { n-moves }, shortest { $exact ->
       *[yes] { $shortest }
        [no] at least { $shortest }
    }
score = Chips: { $score }.
    .terse = chips { $score }
status-thinking = Round { $round }, no bid yet.
    .terse = round { $round }, no bid
    .full = Round { $round }, no bid yet. Try moves, then bid, or pass.
status-proving = { $name } must prove { n-moves }, and has shown { $shown }.
    .terse = { $name } proves { $moves }, shown { $shown }
status-puzzles = { OPT("Solved: ", $score, ". ") }The goal is { $goal }.
    .terse = { OPT($score, ", ") }goal { $goal }
status-score = { OPT("Chips: ", $score, ". ") }{ $left } still to take{ OPT(", first to ", $goal, " wins") }.
    .terse = { OPT($score, ", ") }{ $left } left{ OPT(", ", $goal, " win") }

## Hints for robots that were put somewhere with "if"

hint-label-imagined = hint for { $name }, in an imagined position
    .terse = hint { $name }, imagined
hint-length-to-go = { CAP($label) }: { n-moves } to go.
    .terse = { $label }: { $moves } to go
