# Explore mode.

cursor = { $square }, { $things }. { CAP($exits) }.
    .terse = { $square } { $things }, { SPACED($exits) }
    .full = { $square }, { $things }. Wege: { AND($exits) }. Noch { n-steps }.
can-move-here = erreichbar
can-enter-here = Einsetzen möglich
no-path = Kein Weg nach { FORM($direction, "von") }. Wege von { $square }: { $exits }.
    .terse = kein Weg nach { $direction }, von { $square } nur { SPACED($exits) }
pawn-at-home = Diese Figur ist im Haus. { $field }
    .terse = im Haus, { $field }
pawn-held = Figur auf { $square } aufgenommen. Sie kann nach { OR($ends) } ziehen.
    .terse = { $square } aufgenommen, nach { SPACED($ends) }
    .full = Figur auf { $square } aufgenommen. Sie kann nach { OR($ends) } ziehen. Mit Tab springst du zu diesen Feldern, mit Enter ziehst du.
pawn-released = Figur auf { $square } wieder abgestellt.
    .terse = { $square } wieder abgestellt
pawn-stuck = Die Figur auf { $square } kann mit einer { $roll } nicht ziehen.
    .terse = { $square } kann nicht ziehen
no-pawn-here = Auf { $square } steht keine Figur von dir. Mit den Zifferntasten springst du zu deinen Figuren.
    .terse = keine eigene Figur auf { $square }

keys-walk = Pfeiltasten: ein Feld weiter. N, O oder E, S, W: den Weg entlang bis zu einer Kreuzung, einer Figur oder einem Hindernis.
keys-jump = 1 bis 5: deine Figuren. Tab: zur nächsten Figur oder zum nächsten Feld, das die aufgenommene Figur erreicht. Z oder T: Ziel. J: beliebiges Feld.
keys-pick = Enter: würfeln, eine Figur aufnehmen, hierher ziehen, hier einsetzen oder das Hindernis hierher legen.
keys-play = R: würfeln. L: die Züge. P: passen. K: Tipp.
keys-ask = Leertaste: dieses Feld. I: der Weg voraus. G: Gefahr. H: diese Reihe. V: diese Spalte.
help-slide = Führt deinen Cursor den Weg entlang bis zu einer Kreuzung, einer Figur oder einem Hindernis.
help-jump = Bringt deinen Cursor zu einem Feld, zu einer Farbe, zum Ziel oder zur nächsten Figur. Eine Zahl steht für eine deiner Figuren.
help-pick = Erledigt, was gerade ansteht: würfeln, die Figur unter dem Cursor aufnehmen, sie zum Cursor ziehen oder das Hindernis dorthin legen.
help-touch = Wirkt wie eine Routingtaste: Beschreibt ein Feld, nimmt dort deine Figur auf oder zieht sie dorthin. Ein Hindernis legst du, indem du das Feld zweimal berührst.
touch-again = Berühre das Feld noch einmal, um das Hindernis dorthin zu legen. { $field }
    .terse = zum Legen erneut berühren: { $field }
