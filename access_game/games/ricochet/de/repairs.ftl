# Was in einem Spielstand repariert wurde. $line ist die erste von $count Zeilen.

repaired-hint = Repariert: { $count ->
        [one] Ein Tipp mit einer unmöglichen Zahl fällt weg, in Zeile { $line }
       *[other] { $count } Tipps mit unmöglichen Zahlen fallen weg, der erste in Zeile { $line }
    } des Spielstands.
    .terse = repariert, Tipps entfernt: { $count }
repaired-sand = Repariert: Die Sanduhr hatte eine unmögliche Dauer und läuft jetzt eine Stunde.
    .terse = repariert, Sanduhr jetzt eine Stunde
repaired-goal = Repariert: Die Zahl der Chips für den Sieg war unmöglich und ist jetzt die höchste, die es gibt.
    .terse = Zahl der Chips repariert
repaired-wanted = Repariert: Die gewünschte Länge der Rätsel war unmöglich und ist jetzt die größte, die es gibt.
    .terse = Länge der Rätsel repariert
repaired-race = Repariert: Ein Computer hatte eine unmögliche Zeit für sein Gebot und wartet jetzt auf die Menschen.
    .terse = Bedenkzeit des Computers repariert
