# What the game says of the page. The page's own labels are in page.ftl.

browser-opens = The game opens in your browser. If it does not, open { $link }
browser-stays = Keep this window open. To end the game, type quit in the page, or press Ctrl-C here.
invitation-link = In a browser: { $link }
    .terse = browser: { $link }
invitation-qr = Type invite qr for a QR code of that link.
    .terse = QR code: invite qr
qr-written = The QR code is in the picture { $path }
    .terse = QR code in { $path }
qr-drawn = It is also drawn below, for a phone's camera.
    .terse = also drawn below
word-qr = qr
link-unreadable = "{ $value }" is no link for guests; one looks like https://games.example.org/
link-has-path = A link with a path works only in a browser, so open it there, or ask the host for an address.
wrong-host = This table does not answer to that name. Use the link from invite, or host with --link.
wrong-origin = Only this table's own page may connect.
no-such-page = There is no such page. Use the link from invite.
too-many-requests = There are too many requests. Try again in a moment.
browser-code-wrong = That code is wrong. Ask the host for it.
browser-link-wrong = This link is not for the game that is running. Open the one in the game's window.
browser-full = All seats are taken. You can watch.
browser-replaced = Your seat is now played from another page.
browser-table-closed = The host has closed the table. This page comes back by itself if it opens again.
    .terse = table closed, page waits
browser-fault = Your page has stopped on a fault, and the game goes on. Join again to return to your seat.
browser-leave = Leave the table? Type yes or no.
    .terse = leave? yes or no
missed-before = You missed this:
    .terse = missed:
as-told = { $text }
browser-left = You have left the table.
browser-ended = The game has ended. You can close this page.
not-for-browser = { CAP($word) } is not available to a guest in a browser, because it would use the host's computer.
    .terse = { $word }: not in a browser
show-in-page = The page always shows the board.
    .terse = the page shows the board
too-many-waiting = Not done: too many of your commands are still waiting. Type this again once they are answered.
    .terse = not done, too many commands wait
search-too-long = That search took too long and was stopped, because all guests share the host's computer.
    .terse = search too long, stopped
searches-too-many = You have used your share of the host's computer. Ask again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
    .terse = too many searches, seconds to wait: { $seconds }

button-yes = Yes
button-no = No
button-more = More
button-cancel = Cancel
button-enter = Go on
button-rematch = Rematch
button-status = Status
button-repeat = Repeat
button-last = What happened
button-who = Who is here
button-invite = Invitation
button-rules = Rules
button-help = Help
button-explore = Explore by keys
button-quit = Leave
button-language = English
button-as-typed = { $text }
button-terse = Short answers
button-normal = Normal answers
button-full = Full answers
panel-away = away
panel-empty = seat free
panel-wins = { $count ->
        [one] 1 win
       *[other] { $count } wins
    } this evening
panel-lobby = The game has not begun.
