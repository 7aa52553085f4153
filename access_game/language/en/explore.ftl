# Explore mode, and the history.

explore-on = Exploring from { $square }. Question mark for the keys, x to leave.{ $system ->
        [win32] { " " }Hold Shift with the arrows if your screen reader adds the word blank.
       *[other] { "" }
    }
    .terse = exploring { $square }, ? keys, x leaves
explore-off = Typing again.
    .terse = typing
explore-needs-terminal = Single keys need a terminal. Type step, slide, jump and pick instead.
key-unknown = That key does nothing. Question mark for the keys.
    .terse = no such key, try ?
which-square = Jump to which square?
    .terse = jump where?
which-command = Type one command.
    .terse = command?
history-start = No older message.
    .terse = no older message
history-end = No newer message.
    .terse = no newer message
keys-history = Comma or Page Up: older messages. Full stop or Page Down: newer ones. A: again. M: more.
keys-leave = C: type one command. Question mark: these keys. X or Escape: back to typing.

help-explore = Lets you walk the board with single keys. X or Escape brings you back.
example-explore = explore
help-keys = Lists the keys of explore mode.
example-keys = keys
help-older = Goes back one message. Page Up does the same, even in the middle of a line.
example-older = older
help-newer = Goes forward one message. Page Down does the same.
example-newer = newer
help-step = Moves your cursor by one square. In other commands, the word here is its square.
example-step = step north
example-slide = slide north
example-jump = jump e5
example-pick = pick
example-touch = touch e5
word-touch = touch
