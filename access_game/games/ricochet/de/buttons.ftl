# Die Schaltflächen und die Anzeige der Seite.

button-bid = Bieten
button-bid-moves = Züge für das Gebot
button-prove = Züge zeigen
button-pass = Passen
button-hint = Tipp
button-next = Nächster Zug
button-pause = Pause
button-continue = Weiter
button-extend = Mehr Zeit
button-robot = { CAP($robot) }
button-slide = { CAP($robot) } { $direction }
button-undo = Zug zurück
button-reset = Auf Anfang
button-target = Ziel
button-where = Roboter
button-scan = Wege für { $robot }
button-reach = Reichweite von { $robot }
button-crossings = Kreuzungen
button-into = Wege ins Ziel
button-line = Meine Züge
button-best = Lösung der letzten Runde
panel-chips = { $count ->
        [one] ein Chip
       *[other] { $count } Chips
    }
panel-bid = bietet { $moves }
panel-best-bid = bestes Gebot: { $moves }
panel-passed = passt
panel-head-start = Vorsprung
panel-proof = Zeit fürs Zeigen
panel-sand = Sanduhr
