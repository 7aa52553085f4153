# Explore mode.

middle-word = Mittelblock
cursor = { $square }, { $things }.
    .terse = { $square } { $things }
    .full = { $square }, { $things }, { $walls }.
cursor-crossed = Mauer. { cursor }
    .terse = Mauer, { cursor.terse }
    .full = Über eine Mauer. { cursor.full }
cursor-edge = Rand. { cursor }
    .terse = Rand, { cursor.terse }
cursor-slid = { $square }, { $things }, dann { FORM($stopper, "before") }.
    .terse = { $square } { $things }, { $stopper }
    .full = { $square }, { $things }{ OPT(", abgelenkt auf ", AND($bends)) }, gestoppt durch { $stopper }, { $walls }.
cursor-stays = { CAP($reason) }. Der Cursor bleibt auf { $square }.
    .terse = { $reason }, { $square }
robot-held = { $robot } auf { $square } aufgenommen.
    .terse = { $robot } { $square } aufgenommen
    .full = { $robot } auf { $square } aufgenommen. Er gleitet jetzt mit, bis du wieder Enter drückst.
robot-released = { $robot } auf { $square } abgestellt.
    .terse = { $robot } { $square } abgestellt
no-robot-here = Auf { $square } steht kein Roboter. Mit den Tasten 1 bis 4 springst du zu den Robotern.
    .terse = kein Roboter auf { $square }

keys-walk = Pfeiltasten: ein Feld weiter. N, O oder E, S, W: gleiten wie ein Roboter.
keys-jump = 1 bis 5: Rot, Grün, Blau, Gelb, Silber. Tab: der nächste Roboter. Z oder T: Ziel. J: beliebiges Feld.
keys-pick = Enter: einen Roboter aufnehmen, damit er mitgleitet, oder wieder abstellen. U: zurück. Null: Anfang. L: deine Zugfolge.
keys-play = B: bieten. G: zeigen. P: passen. K: Tipp.
keys-ask = Leertaste: schau. Q: schau alle. R: Reichweite. F: wer hierher kommt. I: hinein. Y: Kreuzungen. D: Mauern. H: diese Reihe. V: diese Spalte.
help-slide = Lässt deinen Cursor gleiten wie einen Roboter. Hast du einen Roboter aufgenommen, zieht er mit.
help-jump = Bringt deinen Cursor zu einem Feld, zu einer Farbe, zum Ziel oder zum nächsten Roboter.
help-pick = Nimmt den genannten Roboter oder den unter deinem Cursor auf oder stellt ihn wieder ab.
help-touch = Wirkt wie eine Routingtaste: Beschreibt ein Feld oder nimmt dort den Roboter auf. Berührst du danach ein Feld seiner Reihe oder Spalte, gleitet er in diese Richtung.
