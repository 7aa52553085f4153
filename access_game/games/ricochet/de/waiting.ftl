## What a wait is for, what cancel would do, and what it has done.

waiting-best = die kürzesten Lösungen werden gesucht
    .terse = Lösung kommt
waiting-review = deine Züge werden mit den kürzesten Wegen verglichen
    .terse = Analyse kommt
waiting-prove = es wird geprüft, ob es kürzer ging
    .terse = suche kürzeren Weg
wait-deal = eine Stellung mit der gewünschten Zugzahl wird gesucht
    .terse = Stellung wird gesucht
wait-deal-offer = mit abbrechen bekommst du sofort eine kurze
    .terse = abbrechen gibt eine kurze
wait-deal-cancelled = Abgebrochen. Du bekommst stattdessen eine Stellung mit kurzer Lösung.
    .terse = abgebrochen, dafür eine kurze
wait-measure = das Spiel prüft, ob es eine kürzere Lösung gab
    .terse = kürzere Lösung wird gesucht
wait-measure-offer = mit abbrechen überspringst du das
    .terse = abbrechen überspringt das
wait-measure-cancelled = Abgebrochen. Eine kürzere Lösung bleibt vielleicht unbemerkt.
    .terse = abgebrochen, vielleicht geht es kürzer
wait-bids = { AND($names) } { COUNT($names) ->
        [one] sucht
       *[other] suchen
    } eine Lösung
wait-bids-offer = mit abbrechen spielst du diese Runde ohne dieses Gebot
    .terse = abbrechen streicht das Gebot
wait-bids-cancelled = Abgebrochen. In dieser Runde kommt kein Gebot von { AND($names) }.
    .terse = abgebrochen, kein Gebot von { $names }
wait-proof = { $name } berechnet die Züge zum Gebot
    .terse = { $name } berechnet Züge
wait-proof-offer = mit abbrechen verfällt das Gebot
    .terse = abbrechen streicht das Gebot
wait-proof-cancelled = Abgebrochen. { $name } gibt das Gebot auf.
    .terse = abgebrochen, { $name } gibt auf

## Told once, when it first matters.

search-limited = Die schnelle Suche läuft auf diesem Computer nicht. Computerspieler und Rätselsuche können deshalb lange Lösungen übersehen. Der Aufruf access-game doctor prüft das.
    .terse = keine schnelle Suche, Computer übersehen lange Lösungen
