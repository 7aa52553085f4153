# The referee's corrections at a real board.

word-correct = korrigiere korrigieren korrektur korrigier berichtige berichtigen
help-correct = Stellt eine Figur oder ein Hindernis so, wie es auf eurem echten Brett steht. Nenne erst das Feld im Spiel, dann das richtige Feld oder haus.
example-correct = korrigiere e5 e6

correct-how = Nenne erst das Feld, auf dem die Figur oder das Hindernis im Spiel steht, dann das richtige: korrigiere e5 e6.
    .terse = erst das Feld im Spiel, dann das richtige: korrigiere e5 e6
correct-how-home = Bei Figuren geht auch das Haus: korrigiere e5 haus, oder korrigiere blau haus c1.
    .terse = oder: korrigiere e5 haus, korrigiere blau haus c1

corrected-pawn = Korrigiert: Die { FORM($colour, "die") } Figur steht auf { $end }, nicht auf { $origin }.
    .terse = korrigiert: { $colour } auf { $end } statt { $origin }
corrected-from-home = Korrigiert: Die { FORM($colour, "die") } Figur steht auf { $end }, nicht im Haus.
    .terse = korrigiert: { $colour } auf { $end } statt im Haus
corrected-to-home = Korrigiert: Die { FORM($colour, "die") } Figur steht im Haus, nicht auf { $origin }.
    .terse = korrigiert: { $colour } im Haus statt auf { $origin }
corrected-barricade = Korrigiert: Das Hindernis liegt auf { $end }, nicht auf { $origin }.
    .terse = korrigiert: Hindernis { $end } statt { $origin }
correction-undone = Die Korrektur ist zurückgenommen.
    .terse = Korrektur zurückgenommen

## A line with a question mark

would-correct-pawn = Dann stünde die { FORM($colour, "die") } Figur auf { $end }, nicht auf { $origin }.
    .terse = { $colour } stünde auf { $end } statt { $origin }
would-correct-from-home = Dann stünde die { FORM($colour, "die") } Figur auf { $end }, nicht im Haus.
    .terse = { $colour } stünde auf { $end } statt im Haus
would-correct-to-home = Dann stünde die { FORM($colour, "die") } Figur im Haus, nicht auf { $origin }.
    .terse = { $colour } stünde im Haus statt auf { $origin }
would-correct-barricade = Dann läge das Hindernis auf { $end }, nicht auf { $origin }.
    .terse = Hindernis läge auf { $end } statt { $origin }
would-correct-lapse = Mit der { $roll } gäbe es keinen Zug mehr, der Wurf würde verfallen.
    .terse = Wurf { $roll } würde verfallen
would-correct-force = Mit der { $roll } gäbe es nur einen Zug.
    .terse = mit der { $roll } gäbe es nur einen Zug

## Refusals

correct-incomplete = Nenne zwei Felder: erst das im Spiel, dann das richtige, etwa korrigiere e5 e6.
    .terse = nenne zwei Felder: korrigiere e5 e6
correct-one-piece = Korrigiere eins nach dem anderen, mit je zwei Feldern, etwa korrigiere e5 e6.
    .terse = nur zwei Felder: korrigiere e5 e6
correct-whose = Wessen Figur? Nenne die Farbe, etwa korrigiere { $colour } haus { $square }.
    .terse = wessen? korrigiere { LONG($colour) } haus { $square }
correct-same-place = Das ist zweimal dasselbe. Nenne erst das Feld im Spiel, dann das richtige.
    .terse = nenne zwei verschiedene Felder
correct-no-field = { $square } ist kein Feld. Tippe reihe und eine Zahl für die Felder einer Reihe.
    .terse = kein Feld { $square }, siehe reihe
correct-empty = Im Spiel ist { $square } leer. Nenne zuerst das Feld im Spiel; mit wo erfährst du es.
    .terse = { $square } ist leer, siehe wo
correct-is-pawn = Im Spiel steht auf { $square } eine { FORM($colour, "die") } Figur. Wenn du sie meinst, nenne nur die beiden Felder.
    .terse = auf { $square } steht { $colour }, nenne nur die Felder
correct-is-barricade = Im Spiel liegt auf { $square } ein Hindernis. Wenn du es meinst, nenne nur die beiden Felder.
    .terse = Hindernis auf { $square }, nenne nur die Felder
correct-none-at-home = Im Spiel hat { $colour } keine Figur im Haus. Nenne das Feld, auf dem sie im Spiel steht; mit wo erfährst du es.
    .terse = { $colour } hat keine im Haus, siehe wo
correct-onto-pawn = Im Spiel steht auf { $square } schon eine { FORM($colour, "die") } Figur. Korrigiere erst diese. Wurde sie geschlagen, tippe korrigiere { $square } haus.
    .terse = erst { $colour } auf { $square } korrigieren
correct-onto-barricade = Im Spiel liegt auf { $square } ein Hindernis. Korrigiere erst dieses: Tippe korrigiere { $square } und sein richtiges Feld.
    .terse = erst Hindernis { $square } korrigieren
correct-onto-goal = Ins Ziel geht es nur mit einem Zug. Korrigiere die Figur auf das Feld, von dem sie kam, und zieh sie mit ihrem Wurf.
    .terse = ins Ziel nur mit einem Zug
correct-barricade-barred = Auf { $square } darf kein Hindernis liegen. Nenne ein freies Feld oberhalb von Reihe 1, nur nicht das Ziel.
    .terse = Reihe 1 und Ziel sind verboten
correct-barricade-home = Ein Hindernis hat kein Haus. Nenne zwei Felder, etwa korrigiere g7 h9.
    .terse = ein Hindernis braucht zwei Felder
correct-ended-turn = Nach dieser Korrektur gab es nichts zu wählen, der Zug ist schon vorbei.
    .terse = der Zug ist damit schon vorbei
