# A position on paper.

export-title = { $game }{ OPT(", Stellung ", $name) }
export-players = { COUNT($names) ->
        [1] Es spielt
       *[other] Es spielen
    } { AND($names) }.
export-board = Brett
export-position = Stellung
export-legend = Legende
export-layout = Das Brett in Worten
export-rules = Regeln
export-notation = Die Stellung zum Einlesen

export-written = Die Stellung steht jetzt in { $path }
    .terse = gespeichert in { $path }
export-first-written = Die erste Stellung der Datei steht jetzt in { $path }
    .terse = erste Stellung gespeichert in { $path }

handout-title = { $game }: Anleitung
handout-written = Die Anleitung mit Brett, Legende und Regeln steht jetzt in { $path }
    .terse = Anleitung gespeichert in { $path }
handout-board-written = Das Brett der Anleitung steht jetzt samt Legende in { $path }
    .terse = Brett gespeichert in { $path }
handout-sheets = Die Regeln folgen auf weiteren Blättern im selben Ordner, insgesamt { $count }, von { $first } bis { $last }
    .terse = Regeln: { $first } bis { $last }
# For sheets that are spelt without liblouis. It is never told.
full-stop-in-braille = ⠄
    .speech = Punkt

export-needs-file = export braucht eine Datei mit einer Stellung, eine gespeicherte Partie oder, für eine Anleitung, den Namen eines Spiels: { OR($known) }.
export-unknown = Es gibt keine Datei, keine gespeicherte Partie und kein Spiel namens "{ $name }"; access-game saves listet die Partien auf, und für eine Anleitung nenne { OR($known) }.
export-needs-out = export braucht --out und einen Dateinamen mit der Endung { OR($suffixes) }.
export-format-unknown = Am Namen { $path } ist kein Format zu erkennen; nimm die Endung { OR($suffixes) }.
export-onto-source = { $path } ist die Datei, die exportiert werden soll; nenne nach --out eine andere.
export-no-game = { $path } ist weder eine gespeicherte Partie noch eine Stellung; eine Stellung hat Zeilen wie "rot c5".
export-page-unreadable = "{ $value }" geht nicht als Seitengröße; nenne Zeichen mal Zeilen, etwa 40x25, von { $cells }x{ $lines } bis { $most }x{ $most }.
export-page-narrow = Eine Reihe dieses Bretts braucht { $needed } Zeichen, die Seite hat aber nur { $cells }; nimm mindestens --page { $needed }x{ $lines }.
export-eight-dots = Die Tabelle "{ $table }" hat acht Punkte, geprägt wird aber mit sechs; nimm zum Beispiel --braille { $usual }.
# $advice is that of liblouis-missing.
export-needs-liblouis = BRF und PEF brauchen eine Übersetzung in Braille; { $advice } oder exportiere als Text oder SVG.
export-liblouis-faulty = Kein BRF oder PEF: { CAP($advice) } oder exportiere als Text oder SVG.

word-text = text txt
word-brf = brf
word-pef = pef
word-svg = svg
