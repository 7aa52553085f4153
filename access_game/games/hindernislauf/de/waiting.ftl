## What a wait is for, what cancel would do, and what it has done.

waiting-review = die Züge der Partie werden geprüft
    .terse = Analyse kommt
wait-move = { $name } wählt einen Zug
    .terse = { $name } rechnet
wait-move-offer = mit abbrechen kommt ein schnellerer, schwächerer
    .terse = abbrechen für schwächeren Zug
wait-move-cancelled = Abgebrochen. Dieses eine Mal ziehen die Computer, ohne vorauszurechnen.
    .terse = abgebrochen, diesmal schnelle Züge
