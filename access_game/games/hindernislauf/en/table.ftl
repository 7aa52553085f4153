# House rules, and play with a real die.

word-typed = typed
word-random = random
word-undo = undo u
help-undo = With a real die, takes back the last typed roll and all that followed it. Right after a correction, it takes back only that.
example-undo = undo

house-rules = House rules: { AND($rules) }.
    .terse = { $rules }
three-tries = three tries for a six
six-again = another roll after a six
short-game = { $count ->
        [one] one pawn each
       *[other] { $count } pawns each
    }
tries-need-six = { $option } does not go with the classic rules, where any roll enters a pawn; leave one of them out.

turn-type = { CAP($who) }: type your roll.
    .terse = { $who }, type roll 1-6
    .full = { CAP($who) }. Throw your die, and type the number that it shows.
turn-type-opening = { CAP($who) }: throw for the start, and type your roll.
    .terse = { $who }, start, type roll 1-6
type-roll = Throw your die, and type its number, from 1 to 6.
    .terse = type your roll, 1 to 6
dice-not-typed = The game throws the die here, so type roll alone. For a real die, start with --dice typed.
    .terse = roll takes no number here
taken-back = The roll is taken back.
    .terse = roll taken back
nothing-to-undo = There is no roll to take back. Only the last one can be.
    .terse = no roll to take back
undo-needs-typed-dice = A move stands once it is made. Only a game with --dice typed can take back a roll.
    .terse = undo only with typed dice
