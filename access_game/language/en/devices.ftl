# Settings for the voice and the sounds, and what is said when a device fails.

settings = Settings: { $settings }.
    .terse = { $settings }
setting = { $word }{ OPT(" ", $value) }
number-range = Choose a number from { $least } to { $most }.
    .terse = choose { $least } to { $most }
speech-on = Speech on. Any key silences it.
    .terse = speech on
speech-off = Speech off.
    .terse = speech off
speech-reader = Speech goes through your own screen reader. If you hear this twice, type speech off, or switch off its reading of this window.
    .terse = speech through your reader
reader-has-its-own = Your screen reader has its own voice, rate and volume, so set them there.
no-voices = No English voice was found. Run access-game doctor to learn why.
voice-list = Voice { $number } of { $count }. Type voice and a number.
    .terse = voice { $number } of { $count }
voice-set = Voice: { $name }.
    .terse = voice { $name }
rate-is = Rate: { $rate } words a minute.
    .terse = rate { $rate }
volume-is = Volume: { $volume } per cent.
    .terse = volume { $volume }
spelling-on = Columns are spoken as words, as in { $square }.
    .terse = columns spoken as words
spelling-off = Columns are spoken as letters.
    .terse = columns spoken as letters
prompt-on = The prompt has its sign.
    .terse = prompt on
prompt-off = The prompt is empty.
    .terse = prompt off
prompt-answer = The prompt repeats the answer.
    .terse = prompt repeats answer
sounds-on = Sounds on. Type sounds to hear each.
    .terse = sounds on
sounds-off = Sounds off.
    .terse = sounds off
sounds-tour = Here is each sound. They stay on until you leave or type sounds off.
    .terse = each sound in turn
sound-slide = A slide. West is left, and north is higher.
sound-wall = A wall.
sound-piece = A robot in the way.
sound-obstacle = A barrier or a barricade.
sound-dice = The die.
sound-capture = A pawn is hit.
sound-turn = Your turn.
sound-warning = Time is running out.
sound-time-up = Time is up.

help-settings = Tells how the game is set. Each of its words is a command.
example-settings = settings
help-speech = Switches the game's own voice on or off. Leave it off if a screen reader reads the terminal. "speech reader" speaks through your screen reader instead.
example-speech = speech on
help-voice = Lists the voices, or with a number chooses one.
example-voice = voice 2
help-rate = Tells or sets the words a minute, from 80 to 450.
example-rate = rate 300
help-volume = Tells or sets the volume of the voice, from 10 to 100.
example-volume = volume 80
help-spelling = Speaks columns as words, from alfa to quebec. You can always type them that way.
example-spelling = spelling on
help-sounds = Switches sound cues on or off. Alone, it plays and names each.
example-sounds = sounds on
help-prompt = Sets what stands before your typing: a sign with on, nothing with off, or with answer the latest answer, for braille.
example-prompt = prompt off

speech-no-engine = No speech: { $system ->
        [linux] install the packages espeak-ng and alsa-utils
       *[other] check the voices under { voice-settings }
    }.
voice-settings = { $system ->
        [win32] Settings, Time and language, Speech
        [darwin] System Settings, Accessibility, Spoken Content
       *[other] the system's settings
    }
speech-with-accent = No English voice is installed, so another one speaks. Add one under { voice-settings }.
speech-no-sound = No speech: no sound device answers. Check the sound output, then type speech on in the game.
speech-failed = No speech: the voice has stopped answering. Type speech on in the game to try again.
reader-not-installed = No speech through your screen reader: install the Python package prismatoid where the game is.
reader-not-found = No speech through your screen reader: none answers. Start it{ $system ->
        [linux] , or install speech-dispatcher
       *[other] { "" }
    }.
reader-out-of-reach = No speech through your screen reader: the game cannot reach VoiceOver, which reads the terminal by itself. Without VoiceOver, type speech on in the game.
reader-failed = No speech through your screen reader: it has stopped answering. Type speech reader in the game to try again.
sounds-not-installed = No sounds: install the Python package miniaudio where the game is.
sounds-no-device = No sounds: no sound device answers. Check the sound output, then type sounds on in the game.
sounds-failed = No sounds: the player has stopped answering. Type sounds on in the game to try again.
display-no-library = No braille display: { $system ->
        [linux] install the packages brltty and libbrlapi0.8
        [win32] the game cannot use BRLTTY's 32-bit library for Windows, so let your screen reader drive the display
       *[other] install BRLTTY with BrlAPI, or let your screen reader drive the display
    }.
display-no-brltty = No braille display: BRLTTY does not answer. Start it{ $system ->
        [linux] , for instance with systemctl start brltty
       *[other] { "" }
    }.
display-refused = No braille display: BRLTTY refuses the key. Set BRLAPI_AUTH to a key file that you may read{ $system ->
        [linux] , or ask for access to /etc/brlapi.key
       *[other] { "" }
    }.
display-unplugged = No braille display: BRLTTY runs, but finds no display. Check its cable or Bluetooth.
display-frozen = No braille display: BRLTTY has stopped answering. Restart it.

doctor-sample = This is the voice of the game.
doctor-speech = Speech works: a sound device has played a sentence. Use --speech.
doctor-reader = { $name } answers. If it has sound, --reader speaks through it.
doctor-sounds = Sounds work: a sound device has played a chime. Use --sounds.
doctor-liblouis = Braille translation works, with liblouis { $version }. Use --braille en-g1.
doctor-display = The braille display works, with { $columns } by { $rows } cells.
doctor-numba = Searches are compiled, with numba { $version }.
doctor-no-numba = Searches are not compiled, since numba is missing or does not run here. In Ricochet Robots, hints and puzzles are slower, and the longest are out of reach. Hindernislauf does not need it.
