# A position on paper.

export-title = { $game }{ OPT(", position ", $name) }
export-players = Played by { AND($names) }.
export-board = Board
export-position = Position
export-legend = Legend
export-layout = The board in words
export-rules = Rules
export-notation = The position to read back

export-written = The position is written to { $path }
    .terse = written, { $path }
export-first-written = The first of the file's positions is written to { $path }
    .terse = first position written, { $path }

handout-title = { $game }: rules
handout-written = The handout, with the board, its legend and the rules, is written to { $path }
    .terse = handout written, { $path }
handout-board-written = The board of the handout, with its key, is written to { $path }
    .terse = board written, { $path }
handout-sheets = The rules follow on { $count } more sheets in the same folder, from { $first } to { $last }
    .terse = rules on { $count } sheets, { $first } to { $last }
# For sheets that are spelt without liblouis. It is never told.
full-stop-in-braille = ⠲
    .speech = full stop

export-needs-file = export needs a position file, a saved game, or for a handout the name of a game: { OR($known) }.
export-unknown = There is no such file, saved game or game as "{ $name }"; access-game saves lists the saved games, and for a handout name { OR($known) }.
export-needs-out = export needs --out and the name of a file that ends in { OR($suffixes) }.
export-format-unknown = The name { $path } tells no format; let it end in { OR($suffixes) }.
export-onto-source = { $path } is the file to be exported, so give --out another name.
export-no-game = { $path } is neither a saved game nor a position, which has lines such as "red c5".
export-page-unreadable = The page cannot be "{ $value }"; give cells by lines, such as 40x25, from { $cells }x{ $lines } to { $most }x{ $most }.
export-page-narrow = A row of this board takes { $needed } cells and the page has { $cells }, so give at least --page { $needed }x{ $lines }.
export-eight-dots = The table "{ $table }" has eight dots and an embossed page has six, so use one such as --braille { $usual }.
# $advice is that of liblouis-missing.
export-needs-liblouis = BRF and PEF need a braille translation, so { $advice }, or export as text or SVG.
export-liblouis-faulty = No BRF or PEF: { $advice }, or export as text or SVG.

word-text = text txt
word-brf = brf
word-pef = pef
word-svg = svg
