# House rules, and play with a real die.

word-typed = getippt
word-random = zufall
word-undo = zurück zu rückgängig
help-undo = Nimmt beim Spiel mit echtem Würfel den zuletzt getippten Wurf zurück, samt allem, was danach kam. Direkt nach einer Korrektur gilt es nur für diese.
example-undo = zurück

house-rules = Hausregeln: { AND($rules) }.
    .terse = { $rules }
three-tries = drei Versuche für eine Sechs
six-again = noch ein Wurf nach einer Sechs
short-game = { $count ->
        [one] je eine Figur
       *[other] je { $count } Figuren
    }
tries-need-six = { $option } passt nicht zu den klassischen Regeln, denn dort wird mit jedem Wurf eingesetzt; lass eines von beiden weg.

turn-type = { CAP($who) }: Tippe deinen Wurf.
    .terse = { $who }, Wurf 1-6 tippen
    .full = { CAP($who) }. Würfle und tippe die Augenzahl.
turn-type-opening = { CAP($who) }: Würfle aus, wer beginnt, und tippe deinen Wurf.
    .terse = { $who }, wer beginnt? Wurf tippen
type-roll = Würfle und tippe die Augenzahl, also 1 bis 6.
    .terse = Wurf tippen, 1 bis 6
dice-not-typed = Hier würfelt das Spiel, tippe also würfeln ohne Zahl. Willst du einen echten Würfel benutzen, starte mit --dice getippt.
    .terse = tippe würfeln ohne Zahl
taken-back = Der Wurf ist zurückgenommen.
    .terse = Wurf zurückgenommen
nothing-to-undo = Es gibt nichts zurückzunehmen. Das geht immer nur mit dem letzten Wurf.
    .terse = nichts zurückzunehmen
undo-needs-typed-dice = Gezogen ist gezogen. Einen Wurf kannst du nur zurücknehmen, wenn du mit echtem Würfel spielst, also mit --dice getippt.
    .terse = zurück nur mit echtem Würfel
