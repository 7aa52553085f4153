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
    .terse = geschrieben, { $path }
export-first-written = Die erste Stellung der Datei steht jetzt in { $path }
    .terse = erste Stellung geschrieben, { $path }

export-needs-file = export braucht eine Datei mit einer Stellung oder einem gespeicherten Spiel.
export-needs-out = export braucht --out und einen Dateinamen mit der Endung { OR($suffixes) }.
export-format-unknown = Am Namen { $path } ist kein Format zu erkennen; nimm die Endung { OR($suffixes) }.
export-onto-source = { $path } ist die Datei, die exportiert werden soll, also gib --out einen anderen Namen.
export-no-game = { $path } ist weder ein gespeichertes Spiel noch eine Stellung, denn die hat Zeilen wie "rot c5".
export-page-unreadable = "{ $value }" geht nicht als Seitengröße; nenne Zeichen mal Zeilen, etwa 40x25, von { $cells }x{ $lines } bis { $most }x{ $most }.
export-page-narrow = Eine Reihe dieses Bretts braucht { $needed } Zeichen, die Seite hat aber nur { $cells }, also nimm mindestens --page { $needed }x{ $lines }.
export-eight-dots = Die Tabelle "{ $table }" hat acht Punkte, geprägt wird aber mit sechs, also nimm zum Beispiel --braille { $usual }.
# $advice is that of liblouis-missing.
export-needs-liblouis = BRF und PEF brauchen eine Übersetzung in Braille, also { $advice } oder exportiere als Text oder SVG.
export-liblouis-faulty = Kein BRF oder PEF: { CAP($advice) } oder exportiere als Text oder SVG.

word-text = text txt
word-brf = brf
word-pef = pef
word-svg = svg
