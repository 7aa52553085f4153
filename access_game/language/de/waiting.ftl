## A wait of over a second. Its parts are the purpose, perhaps a reason, and what cancel does.
## A command that searches may have a purpose of its own, as waiting-NAME.

wait = { SENTENCES($parts) }
    .terse = { $parts }
wait-for-answer = die Antwort auf "{ $line }" wird berechnet
    .terse = { $line } wird berechnet
waiting-hint = der Tipp wird berechnet
    .terse = Tipp kommt
wait-for-host = das Spiel wartet auf den Gastgeber
    .terse = warte auf Gastgeber
wait-compiling = die Suche wird eingerichtet; das dauert nach der Installation einmalig etwa 15 Sekunden
    .terse = einmalige Einrichtung, etwa 15 Sekunden
wait-offer = tippe abbrechen, wenn es dir zu lange dauert
    .terse = beenden mit abbrechen

## cancel

cancel-only-host = Der Computer des Gastgebers rechnet; das kannst du nicht abbrechen.
    .terse = Gastgeber rechnet, kein Abbruch möglich
cancel-unfair = Mit Gästen am Tisch bekommt ein Computerspieler immer die Zeit, die er braucht.
    .terse = mit Gästen rechnen Computer zu Ende
cancel-under-way = Das ist schon abgebrochen und endet gleich.
    .terse = schon abgebrochen
