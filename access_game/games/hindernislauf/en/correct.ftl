# The referee's corrections at a real board.

word-correct = correct correction
help-correct = At a real board, moves one pawn or barricade to where it really stands. Name where the game has it, then its real field or home.
example-correct = correct e5 e6

correct-how = Name where the game has the pawn or barricade, and then where it really stands: correct e5 e6.
    .terse = game's field, then real field: correct e5 e6
correct-how-home = For a pawn, either can be home: correct e5 home, or correct blue home c1.
    .terse = or: correct e5 home, correct blue home c1

corrected-pawn = Corrected: { $colour }'s pawn stands on { $end }, not { $origin }.
    .terse = corrected: { $colour } on { $end }, not { $origin }
corrected-from-home = Corrected: { $colour }'s pawn stands on { $end }, not at home.
    .terse = corrected: { $colour } on { $end }, not home
corrected-to-home = Corrected: { $colour }'s pawn is at home, not on { $origin }.
    .terse = corrected: { $colour } home, not { $origin }
corrected-barricade = Corrected: the barricade stands on { $end }, not { $origin }.
    .terse = corrected: barricade on { $end }, not { $origin }
correction-undone = The correction is taken back.
    .terse = correction taken back

## A line with a question mark

would-correct-pawn = { CAP($colour) }'s pawn would then stand on { $end }, not { $origin }.
    .terse = { $colour } would be on { $end }, not { $origin }
would-correct-from-home = { CAP($colour) }'s pawn would then stand on { $end }, not at home.
    .terse = { $colour } would be on { $end }, not home
would-correct-to-home = { CAP($colour) }'s pawn would then be at home, not on { $origin }.
    .terse = { $colour } would be home, not { $origin }
would-correct-barricade = The barricade would then stand on { $end }, not { $origin }.
    .terse = barricade would be on { $end }, not { $origin }
would-correct-lapse = The roll of { $roll } would have no move, and would be lost.
    .terse = roll { $roll } would be lost
would-correct-force = The roll of { $roll } would have only one move.
    .terse = roll { $roll } would have one move

## Refusals

correct-incomplete = Name two places: first where the game has the piece, then where it really stands, as in correct e5 e6.
    .terse = name two places: correct e5 e6
correct-one-piece = Correct one piece at a time, with two places, as in correct e5 e6.
    .terse = only two places: correct e5 e6
correct-whose = Whose pawn? Name its colour, as in correct { $colour } home { $square }.
    .terse = whose? correct { LONG($colour) } home { $square }
correct-same-place = That is the same place twice. Name where the game has the piece, and then where it really stands.
    .terse = name two different places
correct-no-field = { $square } is not a field. Type row and a number for the fields of a row.
    .terse = no field { $square }, see row
correct-empty = The game has nothing on { $square }. Name first where the game has the piece; where tells you.
    .terse = nothing on { $square }, see where
correct-is-pawn = The game has { $colour }'s pawn on { $square }. To correct that pawn, name only the two places.
    .terse = { $square } is { $colour }, name only the places
correct-is-barricade = The game has a barricade on { $square }. To correct it, name only the two fields.
    .terse = { $square } is a barricade, name only the fields
correct-none-at-home = The game has no pawn of { $colour } at home. Name the field where it has that pawn; where tells you.
    .terse = { $colour } has none at home, see where
correct-onto-pawn = The game has { $colour }'s pawn on { $square }. Correct that one first; if it was hit, type correct { $square } home.
    .terse = { $colour } on { $square }, correct that first
correct-onto-barricade = The game has a barricade on { $square }. Correct that first: type correct { $square } and its real field.
    .terse = barricade on { $square }, correct that first
correct-onto-goal = Only a move reaches the goal. Correct the pawn to the field that it came from, and move it with its roll.
    .terse = the goal needs a move, name a field
correct-barricade-barred = A barricade cannot stand on { $square }. Name a free field above row 1, other than the goal.
    .terse = no barricade in row 1 or on the goal
correct-barricade-home = A barricade has no home. Name two fields, as in correct g7 h9.
    .terse = a barricade needs two fields
correct-ended-turn = That correction left nothing to choose, and the turn is over.
    .terse = the correction ended the turn
