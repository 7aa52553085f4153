# Fair play: the glance, the head start, hints and the proof timer.

glances = Glance: { JOIN($parts, "; ") }.
    .terse = glance { JOIN($parts, "; ") }
    .full = The questions reach, who and crossings look ahead { JOIN($parts, "; ") }.
glance-of = { n-moves } for { AND($names) }
    .terse = { $moves } { $names }
head-starts = Head start in each round: { JOIN($parts, "; ") }.
    .terse = head start { JOIN($parts, "; ") }
head-start-of = { n-seconds } for { AND($names) }
    .terse = { $seconds } { $names }
terms-unused = No person here is called { OR($names) }, so the glance or head start for that name is not used.
    .terse = not here, so not used: { $names }
hints-off = Hints are off until a round is over.
    .terse = no hints
proof-timer-on = A proof must be shown within { n-seconds }.
    .terse = proofs within { n-seconds }

head-start-begins = Head start for { AND($names) }: { n-seconds }.
    .terse = head start { $names }, { n-seconds }
head-start-wait = Head start for { AND($names) }. You get the target in { n-seconds }.
    .terse = head start { $names }, wait { n-seconds }
head-start-ask = { $name }, type target once the others look away.
    .terse = { $name }: target, others look away
head-start-left = Head start for { AND($names) }, { n-seconds } left.
    .terse = head start { $names }, { n-seconds } left
head-start-next = Now the target is open to { AND($names) } too.
    .terse = target open to { $names }
head-start-over = The head start is over.
    .terse = head start over
head-start-runs = Not yet: a head start is running, and { $name } gets the target in { n-seconds }.
    .terse = not yet, { $name } waits { n-seconds }
head-start-other-seat = Not yet: { $name } has the keyboard, and gets the target in { n-seconds }. For the head start, type seat { $other }.
    .terse = { $name } must wait, type seat { $other }
target-awaited = The target is told when the head start is over.
    .terse = target after the head start
await-head-start = { $name }, bid lower, or type prove to end your head start
    .terse = { $name } lower, or prove to go on
sand-turned = The sand runs for { n-seconds }.
    .terse = sand runs, { n-seconds }
sand-after-head-start = The sand only runs after the head start.
    .terse = no sand in a head start
hints-are-off = Hints are off in this game until the round is over. After it, type best for the solution.
    .terse = hints are off, later best
hint-in-head-start = There are no hints during a head start, since everyone would get them.
    .terse = no hints in a head start
proof-time-fixed = The time for a proof cannot be paused or extended. Type prove, or pass to give up.
    .terse = proof time is fixed
failed-late = No chip for { $name }: the time for the proof is up.
    .terse = { $name } fails, time is up
computers-think = { AND($names) } { COUNT($names) ->
        [1] is
       *[other] are
    } thinking. Type prove if you need no more time.
    .terse = { $names } thinking, or type prove

## Setting up

menu-presets = Do you want terms for fair play? Enter alone for none.
    .terse = fair play? Enter for none
menu-presets-help = A head start gives a player time with the target before the others get it, for instance to listen to the board. For other terms, type back, and name them as special rules.
preset-none = None
preset-contest = Contest: no hints, and { n-seconds } for each proof
preset-head-start = Head start of { n-seconds } for { $name }, and timed proofs
the-guests = the guests
glance-range = { $option } takes a number from 1 to { $most }, or one for each name, as in anna:3,ben:2.
head-start-range = { $option } takes a name and from { $least } to { $most } seconds, as in anna:90.
head-start-alone = { $option } needs somebody to be ahead of, so add a player or leave it out.
head-start-for-all = With { $option } for everybody, nobody would wait; add a name, as in anna:90.
hints-unreadable = { $option } takes on or off.
proof-timer-range = { $option } takes from { $least } to { $most } seconds, or off.
share-unknown = { $option } names "{ $name }", who is not among the people who play{ OPT("; name ", OR($names)) }.
share-twice = { $option } gives somebody two different numbers, so leave one out.
