# Was in einem Spielstand repariert wurde. $line ist die erste betroffene Zeile.

repaired-clock = Repariert: Die Uhr hatte in Zeile { $line } des Spielstands einen unmöglichen Sprung gemacht und wurde zurückgestellt.
    .terse = repariert, Uhr zurückgestellt
repaired-seed = Repariert: Der Startwert für den Zufall war unmöglich, ab jetzt gilt ein anderer.
    .terse = repariert, neuer Startwert
repaired-kept = Kein Zug ist verloren. Die bisherige Datei liegt in { $path }
