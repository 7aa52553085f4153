# Explore mode.

cursor = { $square }, { $things }. { CAP($exits) }.
    .terse = { $square } { $things }, { SPACED($exits) }
    .full = { $square }, { $things }. Paths { AND($exits) }. { n-steps } to go.
can-move-here = in reach
can-enter-here = you can enter
no-path = No path { $direction }. { CAP($exits) } from { $square }.
    .terse = not { $direction }, { $square } { SPACED($exits) }
pawn-at-home = That pawn is at home. { $field }
    .terse = at home, { $field }
pawn-held = Holding { $square }. It can go to { OR($ends) }.
    .terse = holding { $square }, to { SPACED($ends) }
    .full = Holding { $square }. It can go to { OR($ends) }. Tab visits them, and Enter moves there.
pawn-released = Released { $square }.
    .terse = released { $square }
pawn-stuck = The pawn on { $square } cannot move { $roll }.
    .terse = { $square } cannot move
no-pawn-here = You have no pawn on { $square }. The number keys jump to yours.
    .terse = not yours on { $square }

keys-walk = Arrows: one field. N, E or O, S, W: along the path to the next junction or piece.
keys-jump = 1 to 5: your pawns. Tab: next piece, or next field for a held pawn. T or Z: goal. J: any field.
keys-pick = Enter: roll, hold a pawn, move it here, enter here, or put the barricade here.
keys-play = R: roll. L: list the moves. P: pass. K: hint.
keys-ask = Space: this field. I: the way ahead. G: threats. H: this row. V: this column.
help-slide = Takes your cursor along the path to the next junction or piece.
help-jump = Takes your cursor to a field, a colour, your pawn with that number, the target, or the next piece.
help-pick = Does what the turn needs at your cursor: rolls, holds a pawn, moves it there, or puts the barricade there.
help-touch = Does what a routing key does. It describes a field, picks up your pawn on it, or moves that pawn there. A barricade goes on the field that you touch twice.
touch-again = Touch again to put it here. { $field }
    .terse = again to put: { $field }
