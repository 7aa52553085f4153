## A wait of over a second. Its parts are the purpose, perhaps a reason, and what cancel does.
## A command that searches may have a purpose of its own, as waiting-NAME.

wait = { SENTENCES($parts) }
    .terse = { $parts }
wait-for-answer = working out the answer to "{ $line }"
    .terse = working on { $line }
waiting-hint = working out a hint
    .terse = hint coming
wait-for-host = waiting for the host
wait-compiling = the solver is being set up, which takes about 15 seconds, once after installing
    .terse = one-time setup, about 15 seconds
wait-offer = type cancel to stop
    .terse = cancel stops

## cancel

cancel-only-host = The host's computer is at work, and you cannot cancel that.
    .terse = host at work, cannot cancel
cancel-unfair = With guests at the table, a computer player always gets the time that it needs.
    .terse = with guests, computers get their time
cancel-under-way = That is cancelled already, and will end in a moment.
    .terse = cancelled already
