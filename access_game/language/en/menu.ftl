# The menu, and its questions.

menu-which = Which game? Type its number, or quit. If you are new, begin with { OR($lessons) }.
    .terse = which number? new: { OR($lessons) }
menu-learn = Learn { $title }
menu-learn-which = Which game do you want to learn? Type its number.
menu-join = Join a friend's table
menu-stats = Your results
menu-resume-lesson = Go on learning { $title }? Type yes or no.
menu-resume = Go on with { $title }, played by { AND($names) }? Type yes or no.
menu-host = Host a table for friends
menu-go-on = Go on with a saved game
# Further words that choose these two.
menu-host-words = invite
menu-go-on-words = continue resume saves
menu-help = Type a number from 1 to { $most }, or repeat for the list again. In the questions after it, Enter alone takes the usual answer, and back goes back.
    .terse = 1 to { $most }, or repeat for the list
menu-go-on-which = Go on with which game? Enter alone takes the first.
    .terse = which game? Enter: 1
menu-older = Older games
# Like Enter, these name nobody else.
menu-players-alone = solo alone me
menu-players-help = Put commas between the names. A computer is computer, computer easy or computer hard. Type back to go back.
    .terse = names with commas, computer, or back
name-is-command = "{ $name }" is a word of the game. If you mean it as a name, type it again.
    .terse = { $name } is a game word. a name? type it again
menu-rules = Any special rules? Type help for a list, or Enter alone for none.
    .terse = special rules? help, or Enter for none
menu-rules-none = none
menu-host-which = Which game do you want to host? Enter alone takes the first.
    .terse = host which game? Enter: 1
menu-players-here = Who plays at this keyboard? Type names with commas, or Enter alone if it is just you.
    .terse = who plays here? names, or Enter
menu-guests = How many guests? Enter alone takes one.
    .terse = how many guests? Enter: 1
menu-guests-idle = guest guests
menu-guests-help = A guest plays from a browser or a terminal of their own. The game begins when all have joined.
    .terse = guests use their own browser or terminal
menu-who-may-join = From where can guests join? Enter alone takes the first.
    .terse = join from where? Enter: 1
menu-join-here = Only from this computer
menu-join-network = Also from phones and computers in your home network. Nothing is encrypted
    .terse = home network, not encrypted
