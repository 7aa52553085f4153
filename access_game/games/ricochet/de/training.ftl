# The rating, themes, retry and review.

word-puzzle = rätsel trainiere
word-retry = erneut
word-review = analyse
# After the first word come the longer names that may follow puzzle, with hyphens for spaces.
word-solo = allein ohne-helfer kein-helfer
word-chain = kette blockerkette zwei-blocker blocker-für-den-blocker ein-blocker-für-den-blocker
word-twice = zweimal zweimal-genutzt roboter-zweimal-genutzt ein-roboter-zweimal-genutzt

help-puzzle = Beginnt eine Reihe von Rätseln, die zu deiner Wertung passen. Mit einem Thema trainierst du genau das: allein, blocker, kette, zweimal oder barrieren. Es geht auch leicht, mittel, schwer, eine Länge, heute oder ein Code.
example-puzzle = rätsel kette
help-retry = Holt das letzte Rätsel oder die letzte Runde zurück, nur für dich. Es zählt nicht noch einmal. Mit zeige oder passe kommst du zurück ins Spiel.
example-retry = erneut
help-review = Sagt, wo deine Züge in der letzten Runde vom kürzesten Weg abgewichen sind und welche Idee dir gefehlt hat. Mit einem Namen geht es um diese Person an deiner Tastatur.
example-review = analyse

## Themes and the rating

theme-solo = ohne Helfer
theme-blocker = ein Blocker
theme-chain = ein Blocker für den Blocker
    .terse = Blockerkette
theme-twice = ein Roboter, zweimal genutzt
    .terse = zweimal genutzt
theme-barriers = Barrieren
theme-is = Das Thema: { $theme }.
    .terse = Thema { $theme }
theme-lengths = Rätsel zum Thema "{ $theme }" haben { $least } bis { $most } Züge; nenne so eine Länge oder gar keine.
theme-contradicted = Das Thema "{ $theme }" passt nicht zu { $option }; lass eines weg.
theme-needs-barriers = Das Brett aus { $option } hat keine Barrieren; wähle ein anderes Thema oder lass diese Option weg.
puzzles-rated = Die Rätsel passen zu deiner Wertung. Du findest sie unter statistik.
    .terse = Rätsel nach deiner Wertung
deal-returns = Jetzt kommt ein Rätsel, das du früher nicht geschafft hast.
    .terse = jetzt ein früher verpasstes Rätsel
deal-after-daily = Das war das Tagesrätsel. Es geht weiter mit Rätseln, die zu deiner Wertung passen, bis du ende tippst.
    .terse = Tagesrätsel vorbei, weiter oder ende
rated-up = Wertung { $rating }, plus { $points }.
    .terse = Wertung { $rating }, plus { $points }
rated-down = Wertung { $rating }, minus { $points }.
    .terse = Wertung { $rating }, minus { $points }
rated-same = Wertung { $rating }, wie vorher.
    .terse = Wertung { $rating }, wie vorher
rated-not = Dieses Rätsel kanntest du schon, deshalb bleiben Wertung und Ergebnisse, wie sie sind.
    .terse = schon bekannt, nicht gewertet

## Retry

retry-begins = Noch einmal die letzte Runde, ohne Wertung. Mit zeige oder passe beendest du den Versuch.
    .terse = neuer Versuch, bis zeige oder passe
retry-running = Du versuchst gerade die letzte Runde erneut. Mit zeige oder passe beendest du das.
    .terse = Versuch läuft, bis zeige oder passe
retry-is-back = Dieses Rätsel liegt schon wieder auf dem Brett.
    .terse = es liegt schon wieder da
retry-too-early = Noch ist keine Runde zu Ende. Mit anfang beginnst du diese von vorn.
    .terse = erst nach der Runde, sonst anfang
retry-in-bidding = Es wurde schon geboten, deshalb geht diese Runde vor. Zur letzten erfährst du mehr mit analyse.
    .terse = nicht nach einem Gebot, siehe analyse
retry-is-private = { $name } versucht gerade die letzte Runde erneut. Beende das zuerst mit passe.
    .terse = Versuch von { $name }, erst passe
retry-other-seat = Einen neuen Versuch bekommt, wer die Tastatur hat. Tippe zuerst platz { $name }.
    .terse = tippe zuerst platz { $name }
retry-no-bid = Bei einem neuen Versuch wird nicht geboten. Tippe zeige, wenn du im Ziel bist, oder passe für den Weg zurück ins Spiel.
    .terse = hier kein Gebot, zeige oder passe
retry-not-solved = Deine Züge führen noch nicht ins Ziel. Zieh weiter oder beende den Versuch mit passe.
    .terse = noch nicht im Ziel, zieh oder passe
prove-to-end-retry = Mit zeige beendest du den Versuch.
    .terse = tippe jetzt zeige
retry-solved = Versuch geglückt, in { n-moves.dative }{ $shortest ->
        [yes] . Kürzer geht es nicht
       *[no] { "" }
    }.
    .terse = geschafft in { $moves }{ $shortest ->
        [yes] , kürzester Weg
       *[no] { "" }
    }
retry-longer = Versuch geglückt, in { $used } Zügen. Es geht auch in { n-moves.dative }. Mit analyse erfährst du, wo.
    .terse = { $used } Züge, möglich { $moves }, siehe analyse
retry-back = Zurück zu Runde { $round }.
    .terse = zurück zu Runde { $round }
retry-after-game = Der Versuch ist vorbei, die Partie auch. Tippe erneut, rätsel, revanche oder ende.
    .terse = erneut, rätsel, revanche oder ende
would-retry = Das würde die letzte Runde zurückholen, ohne Wertung.
    .terse = würde die letzte Runde zurückholen
would-end-retry = Das würde den Versuch beenden.
    .terse = würde den Versuch beenden

## Review

review-too-early = Noch ist keine Runde zu Ende. Hilfe zu dieser bekommst du mit tipp.
    .terse = erst nach der Runde, sonst tipp
review-is-hint = Dasselbe Rätsel liegt wieder da, eine Analyse wäre also ein heimlicher Tipp. Tippe tipp, den bekommen alle mit.
    .terse = dasselbe Rätsel läuft, siehe tipp
review-untried = Aus der letzten Runde gibt es keine Züge von dir. Der kürzeste Weg hat { n-moves.accusative }.
    .terse = keine Züge von dir, kürzester Weg { $moves }
review-shortest = Du hast einen kürzesten Weg gefunden, mit { n-moves.dative }.
    .terse = dein Weg war der kürzeste, { $moves }
review-longer = Du hast { $used } Züge gebraucht. Es geht in { n-moves.dative }.
    .terse = du { $used }, kürzester Weg { $moves }
review-unsolved = Dein Weg endete nach Zug { $used }, nicht im Ziel. Der kürzeste Weg hat { n-moves.accusative }.
    .terse = Ende nach Zug { $used }, kürzester Weg { $moves }
review-move = { $robot } nach { FORM($direction, "von") } bis { $square }
    .terse = { $robot } { $direction } { $square }
review-left = Mit Zug { $number } hast du den kürzesten Weg verlassen: { $move }.
    .terse = abgewichen mit Zug { $number }, { $move }
review-better = Besser war dort: { $better }.
    .terse = besser { $better }
review-on-the-way = Bis dahin warst du auf einem kürzesten Weg. Als Nächstes kommt { $better }.
    .terse = so weit richtig, dann { $better }
review-idea-found = Die Idee hattest du: { AND($ideas) }.
    .terse = Idee gefunden: { $ideas }
review-idea-elsewhere = Dein Ansatz war richtig: { AND($ideas) }. Kürzer geht es aber so:
    .terse = richtige Idee, aber besser so:
review-idea-missed = Diese Idee hat dir gefehlt: { AND($ideas) }.
    .terse = verpasste Idee: { $ideas }
review-solo-found = Es geht ohne Helfer, und du hattest den Weg.
    .terse = Idee gefunden: ohne Helfer
review-solo-missed = Es geht ohne Helfer. Diesen Weg hast du übersehen:
    .terse = ohne Helfer, übersehen:
idea-blockers = mehr als ein Roboter als Blocker
    .terse = mehrere Blocker
idea-making-way = ein Roboter macht Platz
    .terse = Platz machen
review-bend = { $robot } wird { COUNT($squares) ->
        [1] von der Barriere
       *[other] von den Barrieren
    } auf { AND($squares) } abgelenkt.
    .terse = { $robot } abgelenkt auf { $squares }
review-further = Mit erneut versuchst du es noch einmal, mit lösung erfährst du den ganzen Weg.
    .terse = siehe erneut oder lösung
button-review = Letzte Runde analysieren
button-retry = Letzte Runde erneut
