# The settings auto and report.

word-auto = automatik automatisch
word-report = bericht
word-brief = kompakt
help-auto = Legt fest, was das Spiel für dich tut. Mit an würfelt es und zieht, wenn du keine Wahl hast. Mit würfeln oder ziehen tut es nur das eine, mit aus nichts davon.
example-auto = automatik aus
help-report = Mit alle wird jeder Zug mit beiden Feldern genannt. Mit kompakt teilen sich die ruhigen Züge der anderen eine Zeile, und deine Zugliste kommt ohne Gewinn und Gefahr.
example-report = bericht kompakt
auto-on = Das Spiel würfelt für dich und zieht, wenn es nur einen Zug gibt.
    .terse = Automatik: würfeln und ziehen
auto-roll = Das Spiel würfelt für dich. Du ziehst immer selbst.
    .terse = Automatik: würfeln
auto-move = Du würfelst selbst. Gibt es nur einen Zug, zieht das Spiel.
    .terse = Automatik: ziehen
auto-off = Du würfelst und ziehst immer selbst.
    .terse = Automatik aus
report-brief = Ruhige Züge werden zusammengefasst.
    .terse = Bericht kompakt
report-all = Jeder Zug wird genannt.
    .terse = Bericht: alle Züge
die-rolls-itself = Nach deinem ersten Wurf würfelt das Spiel für dich.
    .terse = weitere Würfe automatisch
    .full = Nach deinem ersten Wurf würfelt das Spiel für dich. Mit automatik aus würfelst du selbst.
