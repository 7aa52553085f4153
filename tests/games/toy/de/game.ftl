title = Hüpfen
usage-play-game =
    access-game play hop lässt zwei abwechselnd dieselbe Figur ziehen.
    Beispiel: access-game play hop --players anna,ben
menu-players = Wer spielt? Mit der Eingabetaste spielst du gegen den Computer.
keys-walk = Die Pfeiltasten tun in diesem Spiel nichts.
keys-jump = Keine Taste springt.
keys-pick = Keine Taste nimmt die Figur auf.
keys-play = Zum Hüpfen drücke C und tippe den Befehl.
keys-ask = Keine Taste stellt eine Frage.

word-hop = hüpfe
help-hop = Zieht die Figur ein oder zwei Felder nach Osten.
example-hop = hüpfe 2
help-where = Sagt, wo die Figur steht.
example-where = wo

rules = Hüpfe ein oder zwei Felder. Wer g1 erreicht, gewinnt.
the-pawn = Figur
pawn = Die Figur steht auf { $square }.
hopped = { $name } hüpft nach { $end }.
won = { $name } erreicht { $end } und gewinnt.
hop-wait = Du bist nicht dran.
hop-too-far = Hüpfe ein oder zwei Felder, und nicht weiter als g1.
