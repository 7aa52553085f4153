# Playing with a terminal each.

usual-guest = Guest
invitation = Guests join at { $at } with the code { $code }.
    .terse = join at { $at }, code { $code }
listens-here = Only this computer can join. For others, choose the home network in the menu, or start with --listen 0.0.0.0.
    .terse = this computer only, see --listen
listens-openly = Other computers can join, and nothing is encrypted.
    .terse = open to others, not encrypted
lobby-waits = Waiting for { $count ->
        [one] 1 more player
       *[other] { $count } more players
    }.
    .terse = waiting for { $count } more
lobby-help = Meanwhile you can type who, say and a message, help rules, or quit.
    .terse = who, say, help rules, quit
lobby-help-host = Type invite for the code, or computer to fill a seat.
    .terse = invite, computer, remove
joined = You have joined as { $name }.
    .terse = joined as { $name }
watching = You are watching as { $name }.
    .terse = watching as { $name }
guest-came = { $name } has joined.
    .terse = { $name } joined
guest-left = { $name } has left.
    .terse = { $name } left
guest-away = { $name } is away.
    .terse = { $name } away
guest-back = { $name } is back.
    .terse = { $name } back
guest-took-over = { $name } takes over from { $was }.
    .terse = { $name } for { $was }
computer-took-over = The computer plays for { $name }.
    .terse = computer for { $name }
seat-emptied = { $name } is out of the game, and the seat is empty.
    .terse = { $name } out, seat empty
watcher-came = { $name } is watching.
    .terse = { $name } watching
watchers-came = { $count } more are watching.
    .terse = { $count } more watching
watchers-left = { $count } spectators have left.
    .terse = { $count } spectators left
clock-stops = The clock is paused.
    .terse = clock paused
clock-runs = The clock runs again.
    .terse = clock runs
seat-advice = To play on without { $name }, type computer.
    .terse = to play on, type computer
code-advice = Type invite new to change the code.
    .terse = new code: invite new
seat-claimed = Somebody asks for the seat of { $name } from another computer. To allow it, type remove { $name }.
    .terse = seat of { $name } wanted, allow with remove { $name }
who-host = At the host: { $names }.
    .terse = host { $names }
who-here = Guests: { $names }.
    .terse = guests { $names }
who-away = Away: { $names }.
    .terse = away { $names }
who-computer = Played by the computer: { $names }.
    .terse = computer { $names }
who-empty = Empty seats: { $names }.
    .terse = empty { $names }
who-watches = Watching: { $names }.
    .terse = watching { $names }
host-lost = No connection to the host. The game keeps trying, and you can still ask questions.
    .terse = no connection, trying again
the-host = the host
table-closed = { CAP($name) } has closed the table.
    .terse = { $name } closed the table
table-closed-running = { CAP($name) } has closed the table. Wait here until it opens again, or type quit.
    .terse = { $name } closed the table, wait or quit
table-closed-lobby = { CAP($name) } has closed the table before the game began. Type quit to leave.
    .terse = { $name } closed the table, type quit
not-with-guests = The command { $word } works only in a game at one keyboard, not at a table with guests.
    .terse = { $word }: not with guests
not-in-lesson = The command { $word } works only in a real game. Type lesson to hear your task again.
    .terse = { $word }: not in a lesson
host-only = Only the host can do that.
    .terse = host only
clock-waits = The clock waits for { AND($names) }.
    .terse = clock waits for { $names }
sent-later = That is sent when the connection is back.
    .terse = sent when connected
host-slow = Waiting for the host to answer.
    .terse = waiting for the host
move-sent-later = Your last move is sent when the connection is back.
    .terse = last move sent when connected
move-not-sent = The host has not confirmed your last move. Check it when you come back.
    .terse = last move not confirmed
one-waits-already = Not sent: your last move still waits for the host. Type this again once you are back.
    .terse = not sent, last move still waits
back = You are back, and have missed nothing.
    .terse = back, nothing missed
back-missed = You are back. You missed this:
    .terse = back, you missed:
host-went-back = The host has gone back to an earlier point of the game.
    .terse = host went back

## The next game

game-new = { CAP($name) } begins a new game.
    .terse = { $name } begins a new game
game-opened = { CAP($name) } has opened a saved game.
    .terse = { $name } opened a saved game
game-other = You are back. Meanwhile the table has gone on to another game.
    .terse = back, another game has begun
no-seat = This game has no seat for you. You watch until there is one.
    .terse = no seat for you, you watch for now
seat-given = A seat has become free, and you play from now on.
    .terse = you have a seat now
left-without-seat = This game has no seat for { AND($names) }, who can watch until there is one.
    .terse = no seat for { $names }
seats-wait = The game waits for { AND($names) }. To play on, type computer. To free a seat for somebody else, type remove { $first }.
    .terse = waiting for { $names }, type computer or remove
seats-free = Nobody plays for { AND($names) }. A guest can join, or you can type computer.
    .terse = nobody plays for { $names }, invite or type computer
guests-too-old = { AND($names) } could not come along, because an older release ends with its game. Ask them to type join again.
    .terse = older release: { $names } must join again
wants-seat = A rematch will have a seat for { AND($names) }, if there is room.
    .terse = next game with { $names }, if there is room
too-old-follows = The host goes on to another game, and you come along in a moment.
too-old-farewell = A new game begins. To take part, type the same join again. After an update you come along by yourself.
lines-overtaken = Not done, because the host has gone on to another game: { $lines }.
    .terse = not done, another game: { $lines }
too-many-games = The host begins one game after another. You follow to the latest in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
    .terse = too many games, seconds to wait: { $seconds }
wish = How about a rematch?
wish-with = How about a rematch: { $wanted }?
rematch-wished = The host starts the next game. You have asked for it in the chat.
    .terse = the host starts it, wish sent
would-wish = That would ask the host for the next game, in the chat.
    .terse = would ask the host
rematch-offline = The host starts the next game, and cannot be reached now.
    .terse = the host starts it, no connection
open-closes-table = Guests cannot come along to that game, so the table would close. Open it anyway? Type yes or no.
    .terse = that closes the table. open it? yes or no

## Chat

chat-speaker = { $name } says
chat-no-speaker = Message
    .terse = message
# Guests hear these as a name, for a keyboard that several people share.
chat-either = { OR($names) }
chat-from-host = Somebody at the host's
chat-line = { $speaker }: { $text }
    .terse = { $speaker }: { $text }
chat-long = { $speaker }: { $text } (End of message.)
    .speech = { $speaker }: { $text }
    .terse = { $speaker }: { $text } (end of chat)
chat-sentences = { $speaker }: { $text } (End of message.)
    .terse = { $speaker }: { $text } (end of chat)
chat-sent = Sent.
    .terse = sent
chat-empty = Nobody has said anything yet.
    .terse = no chat yet
chat-on = Chat is on.
    .terse = chat on
chat-off = Chat is muted. Type chat to read it.
    .terse = chat muted, read with chat
chat-more = There is more chat than can be told. Type chat to read it.
    .terse = more chat, read with chat
chat-too-long = Not sent: a message can have { $most } characters.
    .terse = not sent, over { $most } characters
chat-too-fast = Not sent: wait two seconds between messages.
    .terse = not sent, too fast
chat-not-passed-on = Nobody heard that: there is too much chat. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
    .terse = not heard, too much chat
chat-offline = Not sent: there is no connection.
    .terse = not sent, no connection
say-alone = Begin the line with say, and then your message.
    .terse = begin with say, then a message

## Refusals at the table

only-watching = You have no seat in this game. You can ask, but not move.
    .terse = you only watch
not-begun = The game has not begun. Type who to hear who is there.
    .terse = not begun, try who
not-begun-offline = The game has not begun, and the host is gone. Type quit to leave.
    .terse = not begun, host gone, type quit
too-often = Not done: everybody hears that, and it has come too often. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
    .terse = too often, seconds to wait: { $seconds }
host-declines = That did not count: the host does not accept it, and may have an older release.
    .terse = host does not accept that
came-too-late = That did not count: the game had moved on when it reached the host.
    .terse = too late, game moved on
no-guests = No guest is at the table.
    .terse = no guests
which-guest = Remove whom? Type remove and { OR($names) }.
    .terse = remove whom? { $names }
no-empty-seat = No seat is empty. To take a guest's seat, type remove first.
    .terse = no empty seat, remove first
which-seat = For whom? Type computer and { OR($names) }.
    .terse = for whom? { $names }

## Before the table

ask-address = What is the host's address or link?
ask-code = What is the code?
ask-guest-name = What is your name?
name-not-one = "{ $name }" cannot be your name; give one name, without a comma, that is not computer.
address-unreadable = "{ $value }" is no address; one looks like { $example }.
code-unusable = Here a code needs from { $least } to { $most } letters or digits.
guests-range = There cannot be "{ $value }" guests; give a number up to { $most }.
option-not-shared = The option { $option } works only at one keyboard, so leave it out or use play.
port-taken = Another program listens at { $at }, so end it or give --listen another port.
cannot-listen = This computer cannot listen at { $at }; give --listen one of its own addresses, with a port above 1023.
certificate-needed = Encryption needs a certificate, so name one with --certificate.
certificate-missing = The file { $path } is missing, so check its name.
certificate-unusable = { $path } cannot be used; give a certificate in PEM form, and its key without a password.
trust-unusable = { $path } cannot be trusted; give the host's certificate in PEM form.
host-silent = No game answers at { $at }; check the address, and that the host has started.
host-unknown = The name in the address { $at } is unknown, so check its spelling.
host-is-no-game = What answers at { $at } is no game, or wants encryption; check the address, or add --trust.
host-not-encrypted = What answers at { $at } is no encrypted game; check the address, or leave out wss and --trust.
host-untrusted = The certificate of { $at } is not trusted for that name; get it from the host, and name it with --trust.
host-hung-up = The host at { $at } has hung up without an answer, so try again.
host-malformed = The host has sent something against the rules, so the connection is closed; check that you both have the same release.
host-other-game = The host plays a game that this release does not have, so update it.
denied-version = The host speaks protocol version { $theirs } and this game version { $ours }, so update the older one.
denied-code = The code is wrong, so ask the host for it.
denied-full = The table is full; add --watch to listen in.
denied-crowded = The host has too many connections, so try again later.
denied-name-taken = The name { $name } is taken at this table, so choose another.
denied-name-unusable = The host cannot use the name { $name }, so choose another.
denied-seat-kept = The seat of { $name } is kept for the computer that had it; ask the host to type remove { $name }, or choose another name.
denied-removed = The host has removed you from the table.
denied-replaced = Your seat is now played from another terminal.
denied-other-table = The host now has another game, so use join to take part in it.
denied-malformed = The host could not read what this game sent; check that you both have the same release.

word-say = say
word-who = who
word-chat = chat
word-mute = mute
word-invite = invite invitation address
word-new = new
word-remove = remove kick
word-computer = computer
word-guest = guest
help-say = Passes the rest of the line to everyone at the table, also to those who share your keyboard: on the screen, in speech and in braille.
example-say = say good luck
help-who = Tells who plays, who is away and who watches.
example-who = who
help-chat = Reads what was said with say, the latest first. At a table with guests, "chat off" mutes it, and "chat on" brings it back.
example-chat = chat
help-mute = Keeps chat quiet until you ask for it with chat.
example-mute = mute
help-invite = Tells the address, the code and the link for a browser. "invite qr" gives the link as a QR code. "invite new" changes the code for those who join from now on.
example-invite = invite
help-remove = Sends a guest away for good. If the guest is away, it only frees the seat.
example-remove = remove ben
help-computer = Hands an empty seat, or that of a guest who is away, to the computer. A guest who returns gets it back.
example-computer = computer ben hard
not-hosted = That game has no guests of yours, so leave out --listen.
