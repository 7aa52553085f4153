# Bids, proofs and the score.

n-chips = { $chips ->
        [one] ein Chip
       *[other] { $chips } Chips
    }
    .dative = { $chips ->
        [one] einem Chip
       *[other] { $chips } Chips
    }
n-seconds = { $seconds ->
        [one] eine Sekunde
       *[other] { $seconds } Sekunden
    }
    .dative = { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    }
name-has = { $name } hat { $count }
name-bids = { $name } bietet { $count }

welcome = Ricochet Robots für { AND($names) }{ COUNT($goal) ->
        [0] , mit { n-chips.dative }
       *[other] { "." } Wer zuerst { $goal ->
            [one] einen Chip
           *[other] { $goal } Chips
        } hat, gewinnt
    }. Du kannst jederzeit hilfe tippen.
    .terse = Ricochet Robots, { $names }, siehe hilfe
    .speech = Rikoschee Robots für { AND($names) }{ COUNT($goal) ->
        [0] , mit { n-chips.dative }
       *[other] { "." } Wer zuerst { $goal ->
            [one] einen Chip
           *[other] { $goal } Chips
        } hat, gewinnt
    }. Du kannst jederzeit hilfe tippen.
await-bid = { $name }, biete oder passe
    .terse = { $name } dran
await-prove = tippe zeige
    .terse = tippe zeige
    .full = tippe zeige oder biete weniger
await-lower = { $name }, biete weniger oder passe
    .terse = { $name }: weniger oder passe
bid-placed = { $name } bietet { $moves }.{ OPT(" ", CAP($awaited), ".") }
    .terse = Gebot { $moves } { $name }{ OPT(", ", $awaited) }
    .full = { $name } bietet { n-moves.accusative }.{ OPT(" Die Sanduhr läuft ", $seconds, " Sekunden.") }{ OPT(" ", CAP($awaited), ".") }
bid-heard = { $name } bietet { $moves }.{ OPT(" ", CAP($awaited), ".") }
    .terse = Gebot { $moves } { $name }{ OPT(", ", $awaited) }
    .full = { $name } bietet { n-moves.accusative }.{ OPT(" Die Sanduhr läuft ", $seconds, " Sekunden.") }{ OPT(" ", CAP($awaited), ".") }
bid-racing = { $name } bietet { $moves }, noch { n-seconds }. { CAP($awaited) }.
    .terse = Gebot { $moves } { $name }, { n-seconds }, { $awaited }
passed = { $name } passt.{ OPT(" ", CAP($awaited), ".") }
    .terse = { $name } passt{ OPT(", ", $awaited) }
stands = { $name } bleibt bei { $moves }.{ OPT(" ", CAP($awaited), ".") }
    .terse = { $name } bleibt bei { $moves }{ OPT(", ", $awaited) }
bidding-still-open = { AND($names) } { COUNT($names) ->
        [1] muss
       *[other] müssen
    } noch bieten oder passen.
    .terse = wir warten auf { $names }
bids = Gebote: { $bids }.
    .terse = Gebote { $bids }

sand-off = Diese Partie hat keine Sanduhr.
    .terse = keine Sanduhr
sand-not-turned = Die Sanduhr läuft erst nach dem ersten Gebot.
    .terse = Sanduhr läuft ab dem ersten Gebot
sand-done = Das Bieten ist vorbei, und beim Zeigen läuft keine Zeit.
    .terse = Bieten vorbei, keine Sanduhr
sand-left = Noch { n-seconds }.
    .terse = noch { n-seconds }
sand-last-warning = Noch { n-seconds }. Für mehr Zeit tippe: länger.
    .terse = noch { n-seconds }, mehr Zeit: länger
sand-extended = Verlängert, noch { n-seconds }.
    .terse = verlängert, noch { n-seconds }
sand-paused = Pause, noch { n-seconds }. Zum Fortsetzen tippe: weiter.
    .terse = Pause bei { $seconds }, fortsetzen: weiter
sand-extended-by = { $name } verlängert, noch { n-seconds }.
    .terse = { $name } verlängert, { n-seconds }
sand-paused-by = { $name } macht Pause, noch { n-seconds }. Zum Fortsetzen tippe: weiter.
    .terse = { $name } pausiert, fortsetzen: weiter
sand-resumed = Die Sanduhr läuft wieder, noch { n-seconds }.
    .terse = läuft wieder, noch { n-seconds }
clock-paused = Pause, auch { $race ->
        [yes] die Computer warten
       *[no] der Vorsprung ruht
    }. Zum Fortsetzen tippe: weiter.
    .terse = Pause, fortsetzen: weiter
clock-paused-by = { $name } macht Pause, auch { $race ->
        [yes] die Computer warten
       *[no] der Vorsprung ruht
    }. Zum Fortsetzen tippe: weiter.
    .terse = { $name } pausiert, fortsetzen: weiter
clock-resumed = Die Pause ist vorbei{ $race ->
        [yes] , die Computer denken wieder nach
       *[no] { "" }
    }.
    .terse = Pause vorbei
clock-already-paused = Es ist schon Pause. Zum Fortsetzen tippe: weiter.
    .terse = schon Pause, fortsetzen: weiter
clock-already-runs = Es ist gerade keine Pause.
    .terse = keine Pause
sand-ran-out = Die Zeit ist um.
    .terse = Zeit um

proof-time = { COUNT($seconds) ->
        [0] { "" }
       *[other] { " " }in { n-seconds.dative }
    }
proof-called = { $name }, zeige { $moves ->
        [one] deinen Zug
       *[other] deine { $moves } Züge
    }{ proof-time }.
    .terse = { $name }, zeige { $moves }{ proof-time }
    .full = { $name }, zeige { n-moves.accusative }{ proof-time }: Tippe zeige für die Lösung auf deinem Probebrett oder zeige und danach die Züge. Mit passe gibst du auf.
proof-heard = { $name } zeigt { n-moves.accusative }.
    .terse = { $name } zeigt { $moves }
type-the-moves = Tippe { n-moves.accusative }. Ab jetzt zählt jeder.
    .terse = tippe { n-moves.accusative }, jeder zählt
failed = Kein Chip für { $name }: nach { n-moves.dative } nicht im Ziel.
    .terse = { $name } nach Zug { $moves } nicht im Ziel
failed-early = Kein Chip für { $name }: im Ziel nach Zug { $used }, geboten war aber { $moves }.
    .terse = { $name } scheitert, { $used } statt { $moves }
gave-up = { $name } gibt auf.
    .terse = { $name } gibt auf
robots-return = Die Roboter kehren auf ihre Ausgangsfelder zurück.
    .terse = Roboter zurück
chip-won = Chip für { $name }, { n-moves } wie geboten. Stand: { $score }.{ $hinted ->
        [yes] { " " }Vorher gab es einen Tipp.
       *[no] { "" }
    }
    .terse = Chip für { $name }{ $hinted ->
        [yes] { " " }nach Tipp
       *[no] { "" }
    }, { $score }
chip-returned = Der Chip wird wieder eingemischt.
    .terse = Chip geht zurück
shorter-exists = Es ging auch in { n-moves.dative }. Tippe erneut, analyse oder lösung.
    .terse = möglich in { $moves }, siehe analyse
chips-unsolved = Die Computer kommen nicht weiter. Ungelöst: { n-chips }.
    .terse = { n-chips } ungelöst

winner = { $name } gewinnt mit { n-chips.dative }.
    .terse = { $name } gewinnt, { n-chips }
wins = { $name } gewinnt
tie = Gleichstand: { AND($winners) }, mit je { n-chips.dative }.
    .terse = Gleichstand, { $winners }, je { $chips }
nobody-wins = Niemand gewinnt, denn kein Chip wurde geholt.
    .terse = niemand gewinnt
tally = Insgesamt { n-moves }, nötig waren { $exact ->
       *[yes] { $shortest }
        [no] mindestens { $shortest }
    }.
    .terse = { n-moves }, nötig { $exact ->
       *[yes] { $shortest }
        [no] mindestens { $shortest }
    }
score = Chips: { $score }.
    .terse = Chips { $score }
status-thinking = Runde { $round }, noch kein Gebot.
    .terse = Runde { $round }, kein Gebot
    .full = Runde { $round }, noch kein Gebot. Probiere Züge aus und biete dann oder passe.
status-proving = { $name } muss { n-moves.accusative } zeigen und hat { $shown ->
        [0] noch keinen
        [one] einen
       *[other] { $shown }
    } gezeigt.
    .terse = { $name } zeigt { $moves }, bisher { $shown }
status-puzzles = { OPT("Gelöst: ", $score, ". ") }Die Partie geht bis { $goal }.
    .terse = { OPT($score, ", ") }bis { $goal }
status-score = { OPT("Chips: ", $score, ". ") }Noch zu holen: { $left }.{ OPT(" Zum Sieg nötig: ", $goal, ".") }
    .terse = { OPT($score, ", ") }noch { $left }{ OPT(", Sieg bei ", $goal) }

## Tipps für Roboter, die mit "wenn" versetzt wurden

hint-label-imagined = Tipp zu einer gedachten Stellung von { $name }
    .terse = Tipp { $name }, gedacht
hint-length-to-go = { $label }: noch { n-moves }.
    .terse = { $label }: noch { $moves }
