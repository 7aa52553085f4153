# Die Schaltflächen und die Anzeige der Seite.

button-roll = Würfeln
button-pips = Gewürfelte Zahl
button-pass = Passen
button-hint = Tipp
button-undo = Zurücknehmen
button-move = { CAP($move) }
button-put = Hindernis auf { $place }
button-where = Figuren
button-ahead = Der Weg voraus
button-threats = Gefahren
button-review = Analyse
panel-steps = noch { $count }
panel-home = { $count } im Haus
