title = Hop
usage-play-game =
    access-game play hop lets two players take turns at moving one pawn.
    Example: access-game play hop --players anna,ben
menu-players = Who plays? Press Enter to play against the computer.
keys-walk = The arrow keys do nothing in this game.
keys-jump = No key jumps.
keys-pick = No key picks up the pawn.
keys-play = To hop, press C and type the command.
keys-ask = No key asks a question.

word-hop = hop
help-hop = Moves the pawn one or two squares east.
example-hop = hop 2
help-where = Tells where the pawn stands.
example-where = where

rules = Hop one or two squares. Whoever reaches g1 wins.
the-pawn = pawn
pawn = The pawn is on { $square }.
hopped = { $name } hops to { $end }.
won = { $name } reaches { $end } and wins.
hop-wait = It is not your turn.
hop-too-far = Hop one or two squares, and no further than g1.
