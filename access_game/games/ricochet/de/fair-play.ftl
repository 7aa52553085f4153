# Fair play: the glance, the head start, hints and the proof timer.

glances = Blickweite: { JOIN($parts, "; ") }.
    .terse = Blick { JOIN($parts, "; ") }
    .full = So weit schauen reichweite, wer und kreuzungen voraus: { JOIN($parts, "; ") }.
glance-of = { n-moves } für { AND($names) }
    .terse = { $moves } für { $names }
head-starts = Vorsprung in jeder Runde: { JOIN($parts, "; ") }.
    .terse = Vorsprung { JOIN($parts, "; ") }
head-start-of = { n-seconds } für { AND($names) }
    .terse = { $seconds } für { $names }
terms-unused = Hier heißt niemand { OR($names) }, also bleibt die Blickweite oder der Vorsprung für diesen Namen ungenutzt.
    .terse = nicht da, also ungenutzt: { $names }
hints-off = Tipps gibt es erst, wenn eine Runde vorbei ist.
    .terse = keine Tipps
proof-timer-on = Zeit fürs Zeigen: { n-seconds }.
    .terse = fürs Zeigen { n-seconds }

head-start-begins = Vorsprung für { AND($names) }: { n-seconds }.
    .terse = Vorsprung { $names }, { n-seconds }
head-start-wait = Vorsprung für { AND($names) }. Noch { n-seconds }, dann erfährst du das Ziel.
    .terse = Vorsprung { $names }, warte { n-seconds }
head-start-ask = { $name }, tippe ziel, sobald die anderen wegschauen.
    .terse = { $name }: ziel, andere schauen weg
head-start-left = Vorsprung für { AND($names) }, noch { n-seconds }.
    .terse = Vorsprung { $names }, noch { n-seconds }
head-start-next = Jetzt ist das Ziel auch für { AND($names) } frei.
    .terse = Ziel frei für { $names }
head-start-over = Der Vorsprung ist vorbei.
    .terse = Vorsprung vorbei
head-start-runs = Noch nicht: Der Vorsprung läuft. { $name } muss noch { n-seconds } auf das Ziel warten.
    .terse = { $name } wartet noch { n-seconds }
head-start-other-seat = Noch nicht: { $name } hat die Tastatur und muss noch { n-seconds } auf das Ziel warten. Für den Vorsprung tippe platz { $other }.
    .terse = { $name } wartet, tippe platz { $other }
target-awaited = Das Ziel wird nach dem Vorsprung genannt.
    .terse = Ziel nach dem Vorsprung
await-head-start = { $name }, biete weniger oder beende deinen Vorsprung mit zeige
    .terse = { $name }: weniger oder zeige
sand-turned = Die Sanduhr läuft { n-seconds }.
    .terse = Sanduhr läuft, { n-seconds }
sand-after-head-start = Die Sanduhr läuft erst nach dem Vorsprung.
    .terse = Sanduhr erst nach dem Vorsprung
hints-are-off = In dieser Partie gibt es während der Runde keine Tipps. Danach erfährst du mit lösung den Weg.
    .terse = keine Tipps, später lösung
hint-in-head-start = Während des Vorsprungs gibt es keine Tipps, denn alle würden sie mitbekommen.
    .terse = kein Tipp im Vorsprung
proof-time-fixed = Die Zeit fürs Zeigen lässt sich weder anhalten noch verlängern. Tippe zeige oder gib mit passe auf.
    .terse = Zeit fürs Zeigen steht fest
failed-late = Kein Chip für { $name }: Die Zeit fürs Zeigen ist um.
    .terse = { $name } scheitert, Zeit um
computers-think = { AND($names) } { COUNT($names) ->
        [1] denkt
       *[other] denken
    } nach. Tippe zeige, wenn du keine Zeit mehr brauchst.
    .terse = warte auf { $names } oder zeige

## Setting up

menu-presets = Wollt ihr einen Ausgleich oder Wettkampfregeln? Drücke Enter für nein.
    .terse = Ausgleich? Enter für nein
menu-presets-help = Mit einem Vorsprung erfährt jemand das Ziel vor den anderen, etwa um sich das Brett in Ruhe zu erschließen. Für andere Werte tippe zurück und nenne sie als Sonderregeln.
preset-none = Nein
preset-contest = Wettkampf: keine Tipps und { n-seconds } fürs Zeigen
preset-head-start = { n-seconds } Vorsprung für { $name }, und Zeigen auf Zeit
the-guests = die Gäste
glance-range = { $option } braucht eine Zahl von 1 bis { $most } oder eine je Name, etwa anna:3,ben:2.
head-start-range = { $option } braucht einen Namen und die Sekunden, von { $least } bis { $most }, etwa anna:90.
head-start-alone = Für { $option } muss noch jemand mitspielen; nimm jemanden dazu oder lass es weg.
head-start-for-all = Gilt { $option } für alle, wartet niemand; ergänze einen Namen, etwa anna:90.
hints-unreadable = { $option } braucht das Wort an oder aus.
proof-timer-range = { $option } braucht die Sekunden, von { $least } bis { $most }, oder das Wort aus.
share-unknown = { $option } nennt "{ $name }", aber so heißt keine Person, die mitspielt{ OPT("; nenne ", OR($names)) }.
share-twice = { $option } gibt jemandem zwei verschiedene Zahlen; lass eine weg.
