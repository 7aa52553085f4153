# Die Schaltflächen und die Anzeige der Seite.

button-roll = Würfeln
button-pips = Gewürfelte Zahl
button-pass = Passen
button-hint = Tipp
button-undo = Zurücknehmen
button-move = { CAP($move) }
button-put-ahead = Hindernis auf { $square }, vor { $colour }
button-put-ahead-of-both = Hindernis auf { $square }, vor { $colour } und auch vor dir
button-put-far = Hindernis auf { $square }, weit weg vom Ziel
button-where = Figuren
button-ahead = Der Weg voraus
button-threats = Gefahren
button-review = Analyse
panel-steps = noch { $count }
panel-home = { $count } im Haus
