# The help of the command line.

usage-play-game =
    access-game play hindernislauf beginnt eine Partie Hindernislauf, auch Malefiz genannt. Ohne --players spielst du gegen den Computer.
    Beispiel: access-game play hindernislauf --players anna,computer:leicht --pawns 2
usage-summary-advise = advise wählt Züge für Hindernislauf.
usage-advise =
    access-game advise DATEI wählt für jede Stellung von Hindernislauf in der Datei einen Zug. Ein Strich als DATEI steht für die Standardeingabe.
    Beispiel: access-game advise lauf.txt --level mittel

usage-option-rules = --rules klassisch heißt: fünf Figuren, eingesetzt wird mit jedem Wurf, wie bei Malefiz. Sonst gilt hindernislauf: vier Figuren, eingesetzt wird mit einer Sechs.
usage-option-pawns = --pawns ZAHL sorgt für ein kurzes Spiel mit weniger Figuren.
usage-option-dice = --dice getippt heißt: Ihr würfelt selbst und tippt die Augenzahl.
usage-option-three-tries = --three-tries erlaubt drei Versuche für eine Sechs, solange du keine Figur auf dem Brett hast.
usage-option-six-again = --six-again heißt: Nach einer Sechs würfelst du noch einmal.
