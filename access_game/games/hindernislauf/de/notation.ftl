# Positions in plain text. Each fact- entry must read back.

term-turn = dran reihe beginnt zieht fängt
term-roll = wurf gewürfelt würfelt würfel
term-usual = üblich übliche üblichen
term-hindernislauf = hindernislauf
term-placing = ungelegt
term-others = rest übrigen übrige anderen andere
term-also-filler = figur figuren wie hat haben steht stehen liegt liegen an zu beide
term-also-classic = klassische klassischen klassischer klassisches klassik
term-also-barricades = barrikade barrikaden sperre sperren blockade blockaden sperrsteine
term-also-home = hause zuhause daheim

example-position = rot e5 d1
example-pawns-of = { $colour } e5 d1
example-rules-named = klassisch
example-barricades-list = Hindernisse a3 e3

all-at-home = alle im Haus
fact-pawns = { $colour } { $places }
fact-barricades = Hindernisse { COUNT($squares) ->
        [0] keine
       *[other] { JOIN($squares, " ") }
    }
fact-turn = { $value } ist dran
fact-roll = Wurf { $value }
fact-rules = Regeln { $rules ->
        [classic] klassisch
       *[hindernislauf] Hindernislauf
    }
fact-placing = ein Hindernis ungelegt

which-rules = Welche Regeln? Tippe hindernislauf oder klassisch.
    .terse = Regeln? hindernislauf oder klassisch
which-turn = Wer ist dran? Nenne eine Farbe.
    .terse = wer ist dran?
which-roll = Ein Wurf ist eine Zahl von 1 bis 6.
    .terse = Wurf 1 bis 6
ask-pawns = { CAP(FORM($colour, "die")) } Figuren? Tippe ihre Felder oder Haus. Spielt { $colour } nicht mit, tippe keine.
    .terse = { LONG($colour) }? Felder, Haus oder keine
ask-barricades = Wo liegen die Hindernisse? Tippe ihre Felder oder üblich für die Grundstellung.
    .terse = Hindernisse? Felder oder üblich
ask-roll = Schon gewürfelt? Tippe die Augenzahl oder nein.
    .terse = gewürfelt? Zahl oder nein
skipped-pawns = { CAP($colour) } spielt nicht mit.
    .terse = ohne { LONG($colour) }
skipped-roll = Noch nicht gewürfelt.
    .terse = nicht gewürfelt

lacks-barricades = Die Hindernisse fehlen; ergänze eine Zeile wie "Hindernisse a3 e3" oder "Hindernisse wie üblich".
lacks-turn = Es fehlt die Angabe, wer dran ist; ergänze eine Zeile wie "Rot ist dran".
rules-unknown = "{ $word }" sagt nicht, welche Regeln gelten. Schreibe klassisch für fünf Figuren, die mit jedem Wurf eingesetzt werden, oder hindernislauf für vier, die dazu eine Sechs brauchen.
    .terse = { $word } ist unklar: klassisch oder hindernislauf?
field-without-owner = Es ist unklar, was auf { $square } steht; schreibe eine Farbe oder das Wort Hindernisse davor.
    .terse = vor { $square } fehlt die Farbe
barricades-miscounted = Als Zahl der Hindernisse ist { $said } angegeben, die Liste hat aber { $listed }; berichtige die Liste oder lass die Zahl weg.
    .terse = Hindernisse: { $said } angekündigt, { $listed } genannt
position-no-field = { $square } ist kein Feld dieses Bretts.
    .terse = { $square } ist kein Feld
turn-without-pawns = { $value } ist dran, hat aber keine Figuren.
    .terse = { $value } ist dran, hat aber keine Figuren
placing-unreadable = Mit einem Hindernis in der Hand kann kein Spiel beginnen; trage es bei den Hindernissen ein, gib an, dass die nächste Farbe dran ist, und lösche diese Zeile.

note-rules = Die Stellung nennt keine Regeln, also gelten die von Hindernislauf, nicht die klassischen.
    .terse = keine Regeln genannt, also Hindernislauf
note-order = Die Farben ziehen in der Reihenfolge, in der sie genannt sind: { $colours }.
    .terse = Reihenfolge: { $colours }
note-pawns = { CAP(AND($colours)) } { COUNT($colours) ->
        [1] hat
       *[other] haben je
    } { $count ->
        [one] eine Figur
       *[other] { $count } Figuren
    } statt der üblichen { $usual }.
    .terse = { SPACED($colours) }: Figuren { $count } von { $usual }
note-barricades = Das Brett hat { $count ->
        [0] keine Hindernisse
        [one] ein Hindernis
       *[other] { $count } Hindernisse
    } statt der üblichen { $usual }.
    .terse = Hindernisse: { $count } von { $usual }
note-tries-dropped = Nach klassischen Regeln braucht man keine Sechs, also entfallen die drei Versuche.
    .terse = klassisch, ohne drei Versuche
