# The buttons and the panel of the page.

button-roll = Roll
button-pips = What the die shows
button-pass = Pass
button-hint = Hint
button-undo = Undo
button-move = { CAP($move) }
button-put-ahead = Barricade on { $square }, ahead of { $colour }
button-put-ahead-of-both = Barricade on { $square }, ahead of { $colour } and of you too
button-put-far = Barricade on { $square }, far from the goal
button-where = Pawns
button-ahead = The way ahead
button-threats = Threats
button-review = Review
panel-steps = { $count } to go
panel-home = { $count } at home
