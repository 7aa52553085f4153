# The buttons and the panel of the page.

button-bid = Bid
button-bid-moves = Moves to bid
button-prove = Prove
button-pass = Pass
button-hint = Hint
button-next = Next move
button-pause = Pause
button-continue = Continue
button-extend = More time
button-robot = { CAP($robot) }
button-slide = { CAP($robot) } { $direction }
button-undo = Undo
button-reset = Reset
button-target = Target
button-where = Robots
button-scan = Scan { $robot }
button-reach = Reach of { $robot }
button-crossings = Crossings
button-into = Ways into the target
button-line = My moves
button-best = Last round's solution
panel-chips = { $count ->
        [one] 1 chip
       *[other] { $count } chips
    }
panel-bid = bids { $moves }
panel-best-bid = best bid: { $moves }
panel-passed = passes
panel-head-start = Head start
panel-proof = Time for the proof
panel-sand = Sand timer
