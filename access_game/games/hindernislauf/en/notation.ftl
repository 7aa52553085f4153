# Positions in plain text. Each fact- entry must read back.

term-turn = turn play begins starts next goes
term-roll = roll rolled rolls dice throw threw thrown
term-usual = usual standard
term-hindernislauf = hindernislauf
term-placing = unplaced
term-others = rest others other remaining
term-also-filler = pawn pawns as has have stands stand in whose first both
term-also-classic = classical
term-also-barricades = barriers barrier blocks blockades
term-also-home = house

example-position = red e5 d1
example-pawns-of = { $colour } e5 d1
example-rules-named = classic
example-barricades-list = barricades a3 e3

all-at-home = all at home
fact-pawns = { $colour } { $places }
fact-barricades = barricades { COUNT($squares) ->
        [0] none
       *[other] { JOIN($squares, " ") }
    }
fact-turn = turn { $value }
fact-roll = roll { $value }
fact-rules = rules { $rules ->
        [classic] classic
       *[hindernislauf] Hindernislauf
    }
fact-placing = one barricade unplaced

which-rules = Which rules? Type hindernislauf or classic.
    .terse = rules? hindernislauf or classic
which-turn = Whose turn? Name one colour.
    .terse = whose turn?
which-roll = A roll is a number from 1 to 6.
    .terse = roll 1 to 6
ask-pawns = { CAP($colour) } pawns? Type their fields, home, or none if { $colour } does not play.
    .terse = { LONG($colour) }? fields, home or none
ask-barricades = Barricades? Type their fields, or usual.
    .terse = barricades? fields or usual
ask-roll = Already rolled? Type the number, or no.
    .terse = rolled? number or no
skipped-pawns = { CAP($colour) } does not play.
    .terse = no { LONG($colour) }
skipped-roll = Not rolled yet.
    .terse = not rolled

lacks-barricades = The barricades are missing; add a line such as "barricades a3 e3", or "barricades usual".
lacks-turn = The turn is missing; add a line such as "turn red".
rules-unknown = "{ $word }" does not say which rules. Name them as classic, with five pawns that enter on any roll, or as hindernislauf, with four that need a six.
    .terse = { $word } is unclear: classic or hindernislauf?
field-without-owner = It is not clear what stands on { $square }; put a colour or the word barricades before it.
    .terse = { $square } needs a colour before it
barricades-miscounted = The number of barricades is given as { $said }, but the list has { $listed }; correct the list, or leave the number out.
    .terse = barricades: { $said } announced, { $listed } listed
position-no-field = { $square } is not a field of this board.
    .terse = { $square } is no field
turn-without-pawns = It is the turn of { $value }, which has no pawns.
    .terse = turn { $value }, but no pawns
placing-unreadable = A game cannot begin while a barricade is in hand; add it to the barricades, give the turn to the next colour, and remove this line.

note-rules = The position names no rules, so the Hindernislauf rules are used, not the classic ones.
    .terse = no rules named, Hindernislauf used
note-order = The colours play in the order in which they are listed: { $colours }.
    .terse = order of play: { $colours }
note-pawns = { CAP(AND($colours)) } { COUNT($colours) ->
        [1] has
       *[other] each have
    } { $count ->
        [one] 1 pawn
       *[other] { $count } pawns
    }, not the usual { $usual }.
    .terse = { SPACED($colours) }: pawns { $count } of { $usual }
note-barricades = The board has { $count ->
        [0] no barricades
        [one] 1 barricade
       *[other] { $count } barricades
    }, not the usual { $usual }.
    .terse = barricades: { $count } of { $usual }
note-tries-dropped = The classic rules need no six, so the three tries no longer apply.
    .terse = classic rules, no three tries
