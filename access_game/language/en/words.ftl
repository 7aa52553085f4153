# What can be typed. The first word of each entry is the one that help and completion use.

word-north = north n up northward northwards upward upwards
word-east = east e right eastward eastwards
word-south = south s down southward southwards downward downwards
word-west = west w left westward westwards
word-red = red r
word-green = green gr g
word-blue = blue b
word-yellow = yellow y
word-silver = silver si black grey gray
word-unclear-colour = { "" }
word-filler = to of the from for at with please go is are it towards toward onto
word-and = and
word-then = then
word-rules = rules rule
word-all = all everyone
word-file = file
word-yes = yes
word-on = on
word-off = off
word-en = english en
word-de = german de
word-terse = terse short
word-normal = normal
word-full = full
word-easy = easy
word-medium = medium
word-hard = hard
word-square = square field
word-row = row
word-column = column col
word-where = where wh
word-target = target t goal
word-board = board bd
word-status = status st score
word-move = move
word-moves = moves mv
word-pass = pass passes
word-repeat = repeat again
word-more = more mo
word-last = last la
word-older = older
word-newer = newer
word-explore = explore x
word-keys = keys
word-step = step walk
word-slide = slide
word-jump = jump
word-pick = pick
word-next = next
word-continue = continue
word-here = here
word-settings = settings
word-reader = reader
word-voice = voice voices
word-rate = rate speed
word-volume = volume
word-spelling = spelling spell
word-sounds = sounds sound
word-percent = percent %
word-bell = bell
word-prompt = prompt
word-answer = answer
word-seat = seat
word-verbosity = verbosity v
word-speech = speech
word-language = language
word-save = save
word-help = help ?
word-quit = quit exit

# These say nothing beside a colour or a square, and those nothing just before a square.
idle-nouns = robot pawn piece
idle-before-square = on in square field

# Only these fillers can end a command. After any other something is missing, as in "bid for".
closing-fillers = please it go
# These fillers tell where a move begins, and where it ends.
filler-from = from
filler-to = to towards toward onto
# A line that begins with one of these is a question.
question-openers = is are

unit-seconds = s sec secs second seconds
unit-minutes = m min mins minute minutes
unit-hours = hour hours
unit-article = a an

numbers-small = zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
numbers-tens = twenty thirty forty fifty sixty seventy eighty ninety
numbers-one = one
numbers-one-in-compound = one
numbers-compound = { $ten } { $unit }

# What a system may call this language besides its code, and its braille tables. Grade 1 is read
# by everybody who reads braille, and liblouis can read it back.
locale-names = english
table-for-paper = en-g1
table-for-display = en-comp8

answer-yes = yes y
answer-no = no n
# In the menu, these lead to the question before.
answer-back = back cancel undo menu

# What the game says for them.

north = north
    .short = N
east = east
    .short = E
south = south
    .short = S
west = west
    .short = W
red = red
    .short = r
green = green
    .short = gr
blue = blue
    .short = b
yellow = yellow
    .short = y
silver = silver
    .short = si
terse = terse
normal = normal
full = full
empty = empty
usual-name = Player

list-and = { $first } and { $last }
list-or = { $first } or { $last }
span = { $first } to { $last }
    .short = { $first }-{ $last }
sentence = { CAP($item) }.
    .terse = { $item }
numbered = { $number }: { $name }.
one-line = { JOIN($parts, " ") }
    .terse = { $parts }
name-and-count = { $name } { $count }
n-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

# What people say for a command, and the words that it stands for. A game adds its own.
phrases =
    what now: help
    what can i do: help
    where am i: where
    go back: undo
    give up: pass
    i give up: pass
    i pass: pass
    my name is: player
    call me: player
    go on: continue
    player is: player
    name it: name
    help me: help
    help on: help
    help about: help
    where s: where

# Real words that are no commands, and the commands to suggest for them. The first that works now
# is suggested, and never run. A game adds its own.
related =
    stop: pause cancel quit
    halt wait hold: pause
    leave close bye goodbye end: quit
    skip resign surrender fold: pass
    back revert oops: undo
    abort: cancel undo
    resume proceed unpause: continue
    position positions pieces list: where
    points scores standings turn who: status
    map layout: board
    instructions manual info commands menu how what why: help
    game: saves
    redo: next
    louder quieter: volume
    faster slower: rate
    options preferences config: settings
    history log: last
    tip tips advice advise suggest solve: hint
    beep ring: bell
    silence quiet: speech
    round rounds tie ties: rules status
    read: repeat
