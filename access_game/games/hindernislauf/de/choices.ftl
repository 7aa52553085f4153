# Warnings, and the numbered lists of moves and of places for a barricade.

and-with = { OR($colours) } mit einer { OR($rolls) }
    .terse = { SPACED($colours) } mit { JOIN($rolls, " ") }
your-pawn-on = dich auf { $square }
    .full = deine Figur auf { $square }
pawn-on = { $colour } auf { $square }
warn-win = { OR($colours) } kann mit einer { OR($rolls) } gewinnen{ OPT(", ", $others) }.
    .terse = { SPACED($colours) } kann mit { JOIN($rolls, " ") } gewinnen{ OPT(", ", $others) }
warn-hit = { COUNT($others) ->
        [0] { OR($colours) } kann { $pawn } mit einer { OR($rolls) } schlagen.
       *[other] { AND($rivals) } bedrohen { $pawn }.
    }
    .full = { OR($colours) } kann { $pawn } mit einer { OR($rolls) } schlagen{ OPT(", ", $others) }.
warn-hits = { COUNT($squares) ->
        [1] { $each }
       *[other] { COUNT($whose) ->
            [0] Du bist
           *[other] { $whose } ist
        } auf { AND($squares) } bedroht.
    }
    .terse = { OPT($whose, " ") }{ SPACED($squares) } bedroht
    .full = { JOIN($each, " ") }

rolled = { OPT($who, ": ") }Du würfelst eine { $roll }.
    .terse = { OPT($who, ", ") }Wurf { $roll }
    .full = { rolled } Du hast { n-moves.accusative }: Tippe eine Nummer. Mit einem Fragezeichen dahinter fragst du nur nach.
rolled-may-pass = { rolled } Setze eine Figur ein oder passe.
    .terse = { rolled.terse }, setze ein oder passe
    .full = { rolled } Du hast { n-moves.accusative }: Setze mit einer Nummer eine Figur ein oder passe.
choice = { $number }: { $told }.
    .terse = { $number }: { $tersely }
play-move = { $origin } nach { $square }
    .short = { $origin }-{ $square }
play-entry = auf { $square } einsetzen
    .terse = neu auf { $square }
    .short = neu { $square }
play-pass = passen
choice-briefly = { $move }{ OPT(", ", $landing) }
    .terse = { $move }{ OPT(" ", $landing) }
choice-move = { choice-briefly }, { $gain }, { $risk }
    .terse = { choice-briefly.terse } { $gain } { $risk }
    .full = { choice-briefly }, { $gain }, dann noch { n-steps }, { $risk }
end-goal = erreicht das Ziel
    .terse = Ziel
end-barricade = nimmt das Hindernis
    .terse = Hindernis
end-hit = schlägt { $colour }
closer = { $count } näher
    .short = +{ $count }
    .long = um { $count } näher am Ziel
farther = { $count } zurück
    .short = -{ $count }
    .long = um { $count } weiter vom Ziel entfernt
level = nicht näher
    .short = +0
    .long = nicht näher am Ziel
# The rolls of several rivals would drown the move. They wait for full text, or a question.
risk = { COUNT($others) ->
        [0] { OR($colours) } droht mit einer { OR($rolls) }
       *[other] { AND($rivals) } drohen
    }
    .terse = es droht { and-with.terse }{ OPT(", ", $others) }
    .full = dort droht { and-with }{ OPT(", ", $others) }
no-risk = sicher
    .full = dort erreicht dich niemand

put-where = Wohin damit?
    .terse = wohin?
    .full = Wohin damit? Tippe eine Nummer oder nenne ein freies Feld, etwa mit lege f5.
place = { $square }, { $reason }{ OPT(", ", $harm) }
    .terse = { $square } { $reason }{ OPT(", ", $harm) }
ahead-of = { $steps ->
        [one] direkt
       *[other] { $steps } Schritte
    } vor { $who }
    .terse = { $steps ->
        [one] vor
       *[other] ist { $steps } vor
    } { $who }
also-ahead-of-you = stört aber auch dich
    .terse = stört dich
    .full = aber auch { $steps ->
        [one] direkt
       *[other] { $steps } Schritte
    } vor dir
# These three follow the word vor.
leader-of = { $colour } auf { $square }
    .terse = { $colour }
    .full = der vordersten Figur von { $colour }, auf { $square }
rear-pawn-of = { $colour } auf { $square }
    .terse = { $colour } { $square }
start-field-of = dem Startfeld von { $colour }
    .terse = Start von { $colour }
because-stops-win = versperrt { AND($colours) } das Ziel
    .terse = sperrt { SPACED($colours) } das Ziel
because-shields = schützt deine Figur auf { $square } vor { AND($colours) }
    .terse = schützt { $square }
because-behind = als Schutz hinter deiner Figur auf { $square }
    .terse = hinter { $square }
because-aside = dort stört es dich nicht
    .terse = stört nicht
no-such-place = Wähle eine Nummer von 1 bis { $count } oder tippe lege und ein freies Feld.
    .terse = wähle 1 bis { $count } oder lege und ein Feld
