# One game after another at the same table.

word-rematch = revanche
help-rematch = Beginnt die nächste Partie mit denselben Leuten und Regeln, und zählt den Stand des Abends weiter.
example-rematch = revanche
rematch-unfinished = Diese Partie ist nicht zu Ende. Sie bleibt gespeichert und zählt für niemanden. Die nächste beginnen? Tippe ja oder nein.
    .terse = nicht zu Ende. nächste? ja oder nein
rematch-in-lesson = In einer Lektion gibt es keine Revanche. Tippe lektion für die Lektionen, oder ende und wähle dann im Menü ein Spiel.
    .terse = keine Revanche, tippe lektion oder ende
