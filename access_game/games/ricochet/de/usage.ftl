# The help of the command line. The line of an option gets $command, such as play or puzzle.

usage-play-game =
    access-game play robots beginnt eine Partie Ricochet Robots. Ohne --players spielst du allein.
    Beispiel: access-game play robots --players anna,computer:leicht --chips 3
usage-summary-puzzle = puzzle stellt Roboter-Rätsel.
usage-puzzle =
    access-game puzzle stellt Roboter-Rätsel, die zu deiner Wertung passen, bis du fünf gelöst hast. Willst du selbst wählen, hänge eines hiervon an:
    Eine Stufe: leicht, mittel oder schwer.
    Eine Zugzahl wie 6 oder 4-6.
    Ein Thema: allein, blocker, kette, zweimal oder barrieren.
    Das Wort heute für das Tagesrätsel, das für alle dasselbe ist.
    Einen Code, wie ihn der Befehl code im Spiel nennt.
    Beispiel: access-game puzzle mittel
usage-summary-solve = solve findet kürzeste Lösungen für Ricochet Robots.
usage-solve =
    access-game solve DATEI findet für jede Stellung von Ricochet Robots in der Datei eine kürzeste Lösung. Ein Strich als DATEI steht für die Standardeingabe.
    Beispiel: access-game solve stellung.txt

usage-option-moves = --moves 4-6 bringt nur Runden dieser Länge. Du kannst auch eine einzelne Zahl, leicht, mittel oder schwer angeben.
usage-option-chips = { $command ->
        [puzzle] --chips ZAHL legt fest, nach wie vielen gelösten Rätseln Schluss ist.
       *[other] --chips ZAHL oder alle legt fest, wie viele Chips man zum Sieg braucht.
    }
usage-option-barriers = --barriers wählt ein Brett mit farbigen Barrieren.
usage-option-silver = --silver nimmt den fünften Roboter dazu.
usage-option-no-scratch = --no-scratch schaltet das Probebrett ab.
usage-option-blockers = --blockers bringt nur Runden, in denen ein zweiter Roboter ziehen muss.
usage-option-no-blockers = --no-blockers bringt nur Runden, die ein Roboter allein löst.
usage-option-straight = --straight lässt den Roboter geradeaus ins Ziel, ohne dass er abbiegen muss.
usage-option-race = --race lässt Computer bieten, ohne auf dich zu warten.
usage-option-board = --board rot-A,grün-B,blau-C,gelb-D nennt die vier Teile, im Uhrzeigersinn von Nordwesten. Das Wort neu wählt sie zufällig.
usage-option-ties = --ties fewer-chips lässt bei gleichen Geboten zuerst zeigen, wer weniger Chips hat.
usage-option-glance = --glance 1, 2 oder 3 legt fest, wie viele Züge die Befehle reichweite, wer und kreuzungen vorausschauen. Je Name: --glance anna:3,ben:2.
usage-option-head-start = --head-start anna:90 nennt Anna das Ziel 90 Sekunden vor den anderen.
usage-option-hints = --hints aus lehnt Tipps ab, bis eine Runde vorbei ist.
usage-option-proof-timer = --proof-timer SEKUNDEN oder aus begrenzt die Zeit fürs Zeigen.
