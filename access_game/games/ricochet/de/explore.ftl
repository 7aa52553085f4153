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
cursor-stays = { CAP($reason) }. Weiter auf { $square }.
    .terse = { $reason }, { $square }
robot-held = Du hältst { $robot }, { $square }.
    .terse = hältst { $robot } { $square }
    .full = Du hältst { $robot }, { $square }. Er gleitet jetzt mit, bis du wieder Enter drückst.
robot-released = { $robot } losgelassen, { $square }.
    .terse = losgelassen { $robot } { $square }
no-robot-here = Kein Roboter auf { $square }. Die Tasten 1 bis 4 springen zu einem.
    .terse = kein Roboter auf { $square }

keys-walk = Pfeile: ein Feld. N, O, S, W: gleiten wie ein Roboter.
keys-jump = 1 bis 5: Rot, Grün, Blau, Gelb, Silber. Tab: der nächste. Z: Ziel. J: beliebiges Feld.
keys-pick = Enter: Roboter halten oder loslassen, dann gleitet er mit. U: zurück. Null: Anfang. L: Folge.
keys-play = B: bieten. G: zeigen. P: passen. K: Tipp.
keys-ask = Leertaste: schau. I: hinein. H: diese Reihe. V: diese Spalte.
help-slide = Lässt deinen Cursor gleiten wie einen Roboter. Hältst du einen Roboter, zieht dieser.
help-jump = Bringt deinen Cursor zu einem Feld, einer Farbe, zum Ziel oder zum nächsten Roboter.
help-pick = Hält den genannten Roboter oder den unter deinem Cursor, oder lässt ihn los.
help-touch = Wirkt wie eine Routingtaste: Sie beschreibt ein Feld oder nimmt den Roboter darauf. Hältst du einen Roboter, gleitet er auf ein Feld seiner Reihe oder Spalte zu.
