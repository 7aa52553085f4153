# Hints, advice and the review.

word-hint = tipp tip hinweis
word-review = analyse
help-hint = Nennt den besten Zug oder das beste Feld für dein Hindernis und den Grund dafür.
example-hint = tipp
help-review = Nennt deine drei größten Fehler und die besseren Züge. Mit einem Namen oder einer Farbe geht es um diese Person.
example-review = analyse
offer-review = Tippe analyse für die entscheidenden Züge.
    .terse = siehe analyse

advice = Am besten{ OPT(" ist Zug ", $option) }: { $move }. { CAP(JOIN($reasons, "; ")) }.
    .terse = Tipp{ OPT(" ", $option) }: { $move }, { $reasons }
advice-barricade = Lege es auf { $square }: { JOIN($reasons, "; ") }.
    .terse = lege { $square }, { $reasons }
advice-none = { $colour } hat mit einer { $roll } keinen Zug.
    .terse = { $colour } kein Zug mit { $roll }

because-wins = das gewinnt
    .terse = gewinnt
because-waits = im Haus ist die Figur sicher, und einsetzen kannst du später
    .terse = im Haus sicher
because-takes = nimmt das Hindernis
    .terse = nimmt Hindernis
because-hits = wirft { $colour } um { n-steps.accusative } zurück
    .terse = schlägt { $colour }
because-enters = bringt eine Figur ins Spiel
    .terse = neue Figur
because-escapes = bringt die Figur in Sicherheit
    .terse = entkommt
because-leads = deine vorderste Figur kommt { n-steps.accusative } voran
    .terse = { $steps } näher
because-follows = eine hintere Figur rückt { n-steps.accusative } nach
    .terse = rückt { $steps } nach
because-holds = so kann deine vorderste Figur auf { $square } bleiben
    .terse = { $square } bleibt
because-gives-way = { $steps ->
        [0] kostet keinen Schritt
       *[other] kostet { n-steps.accusative }
    }
    .terse = kostet { $steps }
because-wins-next = danach gewinnt eine { $roll }
    .terse = dann gewinnt { $roll }
because-aims = danach nimmt eine { $roll } das Hindernis { $square }
    .terse = dann { $square } mit { $roll }
because-small-risk = { OR($colours) } schlägt dich dort nur mit einer { OR($rolls) }
    .terse = { because-risk.terse }
because-risk = allerdings schlägt dich dort { OR($colours) } mit einer { OR($rolls) }
    .terse = { OR($colours) } schlägt mit { OR($rolls) }
because-safe = dort erreicht dich niemand
    .terse = sicher
because-out-of-way = dort stört es deine vorderste Figur nicht
    .terse = dir nicht im Weg
because-least-harm = dort stört es dich am wenigsten
    .terse = stört am wenigsten

review = { $count ->
        [one] Der größte Fehler
        [2] Die zwei größten Fehler
       *[other] Die drei größten Fehler
    } von { $name }:
    .terse = größte Fehler von { $name }
review-clean = Kein Zug von { $name } war deutlich schlechter als der beste.
    .terse = { $name }: kein klarer Fehler
review-turn = Zug { $turn }, mit einer { $roll }: { $move }{ OPT(", Hindernis ", $square) }. Siegchance { $chance } statt { $better } Prozent.
    .terse = Zug { $turn }, Wurf { $roll }, { $move }{ OPT(", lege ", $square) }, Chance { $chance } statt { $better }
review-better = Besser: { $move }{ OPT(", Hindernis ", $square) }. { CAP(JOIN($reasons, "; ")) }.
    .terse = besser { $move }{ OPT(", lege ", $square) }, { $reasons }
review-better-barricade = Besser: Hindernis { $square }. { CAP(JOIN($reasons, "; ")) }.
    .terse = besser lege { $square }, { $reasons }
