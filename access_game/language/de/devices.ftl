# Settings for the voice and the sounds, and what is said when a device fails.

settings = Einstellungen: { $settings }.
    .terse = { $settings }
setting = { $word }{ OPT(" ", $value) }
number-range = Wähle eine Zahl von { $least } bis { $most }.
    .terse = wähle { $least } bis { $most }
speech-on = Sprachausgabe an. Jede Taste unterbricht sie.
    .terse = Sprachausgabe an
speech-off = Sprachausgabe aus.
    .terse = Sprachausgabe aus
speech-reader = Das Spiel spricht über deinen Screenreader. Wenn du das doppelt hörst, tippe sprachausgabe aus oder lass ihn dieses Fenster nicht mehr vorlesen.
    .terse = Sprachausgabe über den Screenreader
reader-has-its-own = Stimme, Tempo und Lautstärke stellst du in deinem Screenreader ein.
no-voices = Es gibt keine deutsche Stimme. Den Grund nennt access-game doctor.
voice-list = Stimme { $number } von { $count }. Tippe stimme und eine Zahl.
    .terse = Stimme { $number } von { $count }
voice-set = Stimme: { $name }.
    .terse = Stimme { $name }
rate-is = Tempo: { $rate } Wörter pro Minute.
    .terse = Tempo { $rate }
volume-is = Lautstärke: { $volume } Prozent.
    .terse = Lautstärke { $volume }
spelling-on = Spalten werden als Wörter gesprochen, etwa { $square }.
    .terse = Spalten als Wörter gesprochen
spelling-off = Spalten werden als Buchstaben gesprochen.
    .terse = Spalten als Buchstaben gesprochen
prompt-on = Vor der Eingabe steht ein Zeichen.
    .terse = Eingabezeichen an
prompt-off = Vor der Eingabe steht nichts.
    .terse = Eingabezeichen aus
prompt-answer = Vor der Eingabe steht die letzte Antwort.
    .terse = Antwort vor der Eingabe
sounds-on = Töne an. Tippe töne, um alle einmal zu hören.
    .terse = Töne an
sounds-off = Töne aus.
    .terse = Töne aus
sounds-tour = Jetzt kommen alle Töne der Reihe nach. Sie bleiben an, bis du das Spiel beendest oder töne aus tippst.
    .terse = alle Töne der Reihe nach
sound-slide = Ein Zug. Westen ist links, und Norden klingt höher.
sound-wall = Eine Mauer.
sound-piece = Ein Roboter im Weg.
sound-obstacle = Eine Barriere oder ein Hindernis.
sound-dice = Der Würfel.
sound-capture = Eine Figur wird geschlagen.
sound-turn = Du bist dran.
sound-warning = Die Zeit wird knapp.
sound-time-up = Die Zeit ist um.

help-settings = Sagt, wie das Spiel eingestellt ist. Jedes dieser Wörter ist ein Befehl.
example-settings = einstellungen
help-speech = Schaltet die Stimme des Spiels an oder aus. Lass sie aus, wenn ein Screenreader das Terminal vorliest. "sprachausgabe screenreader" spricht stattdessen über ihn.
example-speech = sprachausgabe an
help-voice = Nennt die Stimmen oder wählt mit einer Zahl eine aus.
example-voice = stimme 2
help-rate = Nennt oder ändert das Sprechtempo, von 80 bis 450 Wörtern pro Minute.
example-rate = tempo 300
help-volume = Nennt oder ändert die Lautstärke der Stimme, von 10 bis 100.
example-volume = lautstärke 80
help-spelling = Spricht Spalten als Wörter, von Anton bis Quelle. Tippen kannst du sie immer so.
example-spelling = buchstabieren an
help-sounds = Schaltet die Töne an oder aus. Ohne Zusatz spielt der Befehl alle Töne vor und erklärt sie.
example-sounds = töne an
help-prompt = Legt fest, was vor deiner Eingabe steht: bei an ein Zeichen, bei aus nichts, bei antwort die letzte Antwort, für Braille.
example-prompt = eingabezeichen aus

speech-no-engine = Keine Sprachausgabe: { $system ->
        [linux] Installiere die Pakete espeak-ng und alsa-utils
       *[other] Prüfe die Stimmen unter { voice-settings }
    }.
voice-settings = { $system ->
        [win32] Einstellungen, Zeit und Sprache, Spracherkennung
        [darwin] Systemeinstellungen, Bedienungshilfen, Gesprochene Inhalte
       *[other] Systemeinstellungen
    }
speech-with-accent = Es ist keine deutsche Stimme installiert, deshalb spricht eine andere. Du kannst eine unter { voice-settings } hinzufügen.
speech-no-sound = Keine Sprachausgabe: Kein Audiogerät antwortet. Prüfe den Ton und tippe dann im Spiel sprachausgabe an.
speech-failed = Keine Sprachausgabe: Die Stimme antwortet nicht mehr. Tippe im Spiel sprachausgabe an für einen neuen Versuch.
reader-not-installed = Keine Sprachausgabe über den Screenreader: Installiere das Python-Paket prismatoid in der Python-Umgebung des Spiels.
reader-not-found = Keine Sprachausgabe über den Screenreader: Es antwortet keiner. Starte deinen Screenreader{ $system ->
        [linux] { " " }oder installiere speech-dispatcher
       *[other] { "" }
    }.
reader-out-of-reach = Keine Sprachausgabe über den Screenreader: Das Spiel erreicht VoiceOver nicht, aber VoiceOver liest das Terminal von selbst vor. Ohne VoiceOver tippe im Spiel sprachausgabe an.
reader-failed = Keine Sprachausgabe über den Screenreader: Er antwortet nicht mehr. Tippe im Spiel sprachausgabe screenreader für einen neuen Versuch.
sounds-not-installed = Keine Töne: Installiere das Python-Paket miniaudio in der Python-Umgebung des Spiels.
sounds-no-device = Keine Töne: Kein Audiogerät antwortet. Prüfe den Ton und tippe dann im Spiel töne an.
sounds-failed = Keine Töne: Die Wiedergabe antwortet nicht mehr. Tippe im Spiel töne an für einen neuen Versuch.
display-no-library = Keine Braillezeile: { $system ->
        [linux] Installiere die Pakete brltty und libbrlapi0.8
        [win32] BRLTTY für Windows hat eine Bibliothek für 32 Bit, die das Spiel nicht laden kann. Überlass die Zeile deinem Screenreader
       *[other] Installiere BRLTTY mit BrlAPI oder überlass die Zeile deinem Screenreader
    }.
display-no-brltty = Keine Braillezeile: BRLTTY antwortet nicht. Starte es{ $system ->
        [linux] , etwa mit systemctl start brltty
       *[other] { "" }
    }.
display-refused = Keine Braillezeile: BRLTTY lehnt den Schlüssel ab. Setze BRLAPI_AUTH auf eine Schlüsseldatei, die du lesen darfst{ $system ->
        [linux] , oder bitte um Zugriff auf /etc/brlapi.key
       *[other] { "" }
    }.
display-unplugged = Keine Braillezeile: BRLTTY läuft, findet aber keine Zeile. Prüfe Kabel oder Bluetooth.
display-frozen = Keine Braillezeile: BRLTTY antwortet nicht mehr. Starte es neu.

doctor-sample = Das ist die Stimme des Spiels.
doctor-speech = Die Sprachausgabe funktioniert: Ein Audiogerät hat einen Satz abgespielt. Du schaltest sie mit --speech ein.
doctor-reader = { $name } antwortet. Mit --reader spricht das Spiel darüber, sofern dort der Ton funktioniert.
doctor-sounds = Die Töne funktionieren: Ein Audiogerät hat einen Ton abgespielt. Du schaltest sie mit --sounds ein.
doctor-liblouis = Die Braille-Übersetzung funktioniert, mit liblouis { $version }. Du schaltest sie mit --braille de-g1 ein.
doctor-display = Die Braillezeile funktioniert und hat { $columns } mal { $rows } Module.
doctor-numba = Die Suche ist kompiliert, mit numba { $version }.
doctor-no-numba = Die Suche ist nicht kompiliert, weil numba fehlt oder hier nicht läuft. Bei Ricochet Robots dauern Tipps und Rätsel länger, und die längsten lassen sich nicht berechnen. Hindernislauf braucht es nicht.
