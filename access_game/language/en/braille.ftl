# The braille display, and the board in cells.

display-on = Braille display on. Type legend for its keys.
    .terse = display on, keys: legend
display-off = The braille display is given back.
    .terse = display given back
display-back = The braille display is here, with { $columns } by { $rows } cells.
    .terse = display here, { $columns } by { $rows }
display-keys =
    Pan and line keys: read on or back.
    Last cell: dots 7 8 more, full news.
    Top: the answer. Bottom: the end.
    Home: board or messages.
    Routing on a square: describe, hold, move.
    Routing beside the squares: tell the row.
    Routing on a numbered entry: choose it.
    Routing on a word types it, on your line sends it.
    Routing on empty cells: help.
    Dot 8: Enter. Dot 7: erase.
list-outdated = That list is out of date, so nothing was chosen.
    .terse = old list, nothing chosen
table-is = Braille table: { $table }.
    .terse = table { $table }
input-is = Typed braille is read as { $table }.
    .terse = input { $table }
table-one-way = liblouis can write { $table } but cannot read it back, so type in { OR($others) }.
    .terse = { $table } not for input, use { OR($others) }
chess-on = Braille shows squares as in chess, such as { $square }.
    .terse = chess squares on, { $square }
chess-off = Braille shows squares as in text, such as { $square }.
    .terse = chess squares off, { $square }
cells-board = The board is shown in cells, from the north.
cells-unspoken = { "" }
cells-row = Row { $row } is shown in cells.
cells-column = Column { CAP($column) } is shown in cells.
cells-form = Rows and columns come in { $form ->
        [six-dots] six dots
        [letters] letters
       *[other] eight dots
    }. Type legend for the signs.
    .terse = { $form ->
        [six-dots] 6 dots
        [letters] letters
       *[other] 8 dots
    }, signs: legend

word-cells = cells
word-dots = dots dot
word-letters = letters
word-legend = legend
word-display = display
word-table = table
word-input = input
word-chess = chess
help-cells = Shows the board, a row or a column with one braille cell a square. "cells 6 dots", "cells 8 dots" and "cells letters" choose the form.
example-cells = cells row 5
help-legend = Explains the signs of the board in cells, and the keys of the braille display.
example-legend = legend
help-display = Takes the braille display through BRLTTY, or gives it back to your screen reader.
example-display = display off
help-table = Tells or sets the braille table: en-g1, en-g2, en-comp8, or any of liblouis.
example-table = table en-g2
help-input = Tells or sets the table for the braille that you type.
example-input = input en-g1
help-chess = Writes squares as braille chess does: a letter and lowered digits, with no number sign.
example-chess = chess on

# $advice is one of the entries below it.
liblouis-missing = No braille translation: { $advice }. Text still works.
liblouis-install = { $system ->
        [linux] install the packages python3-louis and liblouis-data
        [darwin] run brew install liblouis
        [win32] get the win64 zip from liblouis.io and unpack it into { $folder }
       *[other] install liblouis
    }
liblouis-32-bit = the liblouis in { $folder } is 32-bit, so replace it with the win64 zip from liblouis.io
liblouis-other-processor = the liblouis in { $folder } is for another processor than this Python, so get both for the same one
liblouis-broken = the liblouis in { $folder } does not load, so { $system ->
        [win32] replace it with the win64 zip from liblouis.io
       *[other] reinstall it
    }
liblouis-without-tables = the liblouis in { $folder } lacks its tables, so { $system ->
        [win32] unpack the whole win64 zip from liblouis.io there
       *[other] reinstall it
    }
table-incomplete = The braille table "{ $table }" needs "{ $part }", so put that file beside it.
table-path-unusable = liblouis cannot open { $path }, so move it to a short path with only the letters a to z.
doctor-liblouis-from = Braille translation works, with liblouis { $version } from { $source }. Use --braille en-g1.
