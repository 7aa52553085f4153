# The settings auto and report.

word-auto = auto automatic
word-report = report
word-brief = brief
help-auto = Sets what happens by itself: on is rolling and playing an only move, roll or move is one of them, off is neither.
example-auto = auto off
help-report = With all, every move is told with both its fields. With brief, the others' quiet moves share one line, and your choices come without gain and risk.
example-report = report brief
auto-on = The die rolls by itself, and an only move plays itself.
    .terse = auto roll and only move
auto-roll = The die rolls by itself. You make every move.
    .terse = auto roll
auto-move = You roll. An only move plays itself.
    .terse = auto only move
auto-off = You roll, and you make every move.
    .terse = auto off
report-brief = Quiet moves are summed up.
    .terse = report brief
report-all = Every move is told.
    .terse = report all
die-rolls-itself = After your first roll, the die rolls by itself.
    .terse = later rolls are automatic
    .full = After your first roll, the die rolls by itself. Type auto off to stop that.
