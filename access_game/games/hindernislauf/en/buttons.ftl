# The buttons and the panel of the page.

button-roll = Roll
button-pips = What the die shows
button-pass = Pass
button-hint = Hint
button-undo = Undo
button-move = { CAP($move) }
button-put = Barricade on { $place }
button-where = Pawns
button-ahead = The way ahead
button-threats = Threats
button-review = Review
panel-steps = { $count } to go
panel-home = { $count } at home
