# Saved games, and the settings file.

listed-line = { $number }: { $game }.
    .terse = { $number }: { $game }
listed-game = { OPT($name, ", ") }{ $title }{ OPT(", ", AND($players)) }, { $facts }
listed-others = { $count } weitere
listed-host = als Gastgeber
listed-guest = als Gast
listed-watching = zugeschaut
listed-lesson = Lektion { $part } von { $parts }, Aufgabe { $task }
listed-lesson-done = Lektion { $part } von { $parts } geschafft
listed-when = { $day } um { $time }{ $count ->
        [1] { "" }
       *[other] , Spielstand { $place } von { $count } aus dieser Sekunde
    }
    .terse = { $day } { $time }{ $count ->
        [1] { "" }
       *[other] , Stand { $place } von { $count }
    }
listed-minute = { $time }
listed-second = { $time } und { $second ->
        [one] eine Sekunde
       *[other] { $second } Sekunden
    }
listed-days-ago = { $days ->
        [0] heute
        [1] gestern
       *[other] vor { $days } Tagen
    }
listed-date = am { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[other] Dezember
    }{ OPT(" ", $year) }
listed-unfinished = angefangen
listed-finished = beendet
listed-newer = aus einer neueren Version
listed-damaged = beschädigt
listed-unreadable = nicht lesbar
listed-part = Partien { $first } bis { $last } von { $count }.
    .terse = Partien { $first } bis { $last } von { $count }
listed-older = Tippe partien { $next } für { $count ->
        [one] die älteste Partie
       *[other] die { $count } älteren Partien
    }.
    .terse = { $count } ältere: partien { $next }
listed-empty = Es gibt keine gespeicherten Partien.
    .terse = keine gespeicherten Partien
listed-commands = Tippe öffne oder lösche und eine Nummer. Mit nenne und einem Namen benennst du die laufende Partie.
    .terse = Befehle: öffne, lösche, nenne

save-unknown = Keine gespeicherte Partie und keine Datei heißt "{ $name }"; die Liste gibt es mit access-game saves.
    .terse = keine Partie { $name }, siehe saves
save-not-listed = Es gibt keine gespeicherte Partie "{ $name }". Tippe partien für die Liste.
    .terse = keine Partie { $name }, tippe partien
save-number-gone = Partie { $number } aus der Liste gibt es nicht mehr. Tippe partien für eine neue Liste.
    .terse = Partie { $number } ist weg, tippe partien
save-number-changed = Die Liste hat sich geändert, und { $number } ist jetzt eine andere Partie. Tippe partien { $number }, um zu erfahren, welche.
    .terse = Liste geändert, tippe partien { $number }
save-language = Jetzt auf Deutsch. { $back }
save-language-back = Diese Partie läuft auf { $language ->
        [en] Englisch
       *[other] { $language }
    }. Für Deutsch tippe sprache deutsch.
save-needed = delete braucht eine Nummer oder einen Namen aus der Liste von saves oder eine Datei.
save-named = Diese Partie heißt jetzt { $name }.
    .terse = heißt jetzt { $name }
save-name-taken = Eine andere Partie heißt schon { $name }. Wähle einen anderen Namen.
    .terse = { $name } ist vergeben
save-is-current = Das ist die Partie, die gerade läuft. Tippe partien für die anderen.
    .terse = das ist die laufende Partie
save-first = Diese Partie ist nicht gespeichert und ginge verloren. Tippe speichern für einen neuen Versuch.
    .terse = diese Partie ist nicht gespeichert
would-open = Das würde diese Partie öffnen: { $game }.
    .terse = würde öffnen: { $game }
would-delete = Nach einer Rückfrage würde diese Partie gelöscht: { $game }.
    .terse = würde löschen: { $game }
save-delete = Wirklich löschen: { $game }? Tippe ja oder nein.
    .terse = löschen: { $game }? ja oder nein
save-deleted = Gelöscht.
    .terse = gelöscht
save-kept = Es wird nichts gelöscht.
    .terse = nicht gelöscht
save-undeletable = { $path } lässt sich nicht löschen: { CAP($cause) }.
save-full = Diese Partie ist so lang, dass nichts mehr in ihre Datei passt. Du kannst fragen, aber nicht mehr ziehen.
    .terse = Datei voll, keine Züge mehr
save-too-long = { $path } ist zu lang; die Grenze liegt bei { $most } Aktionen.

replay-begins = Rückblick. Mit Enter kommt der nächste Schritt. Tippe alle für den ganzen Rest oder abbrechen zum Beenden.
    .terse = Rückblick: Enter, alle oder abbrechen
replay-is-open = Der Rückblick läuft noch, darum wurde das nicht gespielt. Mit Enter geht es weiter, mit abbrechen zurück zur Partie.
    .terse = Rückblick läuft: Enter oder abbrechen
replay-over = Ende des Rückblicks.
    .terse = Rückblick zu Ende

## Damage

save-damaged = { $path } ist beschädigt, denn Zeile { $line } { $why }; mit resume und --recover spielst du in einer Kopie ab der Zeile davor weiter.
save-ruined = { $path } ist beschädigt, denn Zeile { $line } { $why }; ohne diese Zeile ist nichts zu retten, und die Datei bleibt unverändert.
save-offer = Die Partie ist beschädigt: Zeile { $line } { $why }. In einer Kopie ab der Zeile davor weiterspielen? Tippe ja oder nein.
    .terse = Zeile { $line } beschädigt, in einer Kopie weiterspielen? ja oder nein
why-unreadable = ist unlesbar
why-wrong-value = hat einen falschen oder fehlenden Wert
why-illegal = verstößt gegen die Regeln
why-line-too-long = ist zu lang
save-copied = Gerettet bis Aktion { $count }. Die beschädigte Datei bleibt unverändert, die Partie geht weiter in { $path }
save-cut-off = Der letzte Schritt war nur halb gespeichert und entfällt. Die bisherige Datei liegt in { $path }
save-continued = Diese Datei lässt sich nicht schreiben, darum geht die Partie weiter in { $path }
save-rescued = Die Datei der Partie wurde gelöscht oder ersetzt. Die Partie ist neu gespeichert in { $path }

## Settings

setting-wrong = Zeile { $line } der Einstellungen wird übergangen. { $why }{ OPT(" Berichtige sie in ", $path) }
settings-too-long = Die Einstellungen gelten nicht, denn sie haben mehr als { $most } Zeilen. Sie stehen in { $path }
why-heading = Die Einstellungen einer Person stehen unter einer Überschrift wie [players.Anna].
why-no-entry = Schreibe Name, Gleichheitszeichen und Wert, etwa timer = 90.
why-set-again = Zeile { $line } stellt dasselbe noch einmal ein.
why-shared = Die Einstellung { $key } gilt für alle und gehört darum über die erste Überschrift.
why-no-setting = Die Einstellung "{ $key }" gibt es nicht.{ OPT(" Meinst du ", $near, "?") }
cause-changing = ein anderes Programm ändert die Datei ständig
timer-is = { $seconds ->
        [0] Neue Partien haben keine Sanduhr.
       *[other] In neuen Partien läuft die Sanduhr { $seconds } Sekunden.
    }
    .terse = { $seconds ->
        [0] neue Partien: Sanduhr aus
       *[other] neue Partien: Sanduhr { $seconds }
    }

word-saves = partien spielstände
word-name = nenne benenne
word-open = öffne öffnen lade laden
word-delete = lösche löschen
word-replay = rückblick nachspielen
word-timer = sanduhr
help-saves = Nennt die gespeicherten Partien, die neueste zuerst. Mit einer Nummer beginnt die Liste dort.
example-saves = partien
help-name = Gibt dieser Partie einen Namen, unter dem du sie mit öffne oder resume wiederfindest.
example-name = nenne sonntag
help-open = Setzt eine andere gespeicherte Partie fort. Nenne ihre Nummer oder ihren Namen. Die laufende bleibt gespeichert.
example-open = öffne 2
help-delete = Löscht eine gespeicherte Partie und fragt vorher nach. Nenne ihre Nummer oder ihren Namen.
example-delete = lösche 2
help-replay = Erzählt diese Partie von Anfang an, mit jedem Enter einen Schritt. "rückblick alle" erzählt sie am Stück.
example-replay = rückblick
help-timer = Nennt oder stellt die Sanduhr für neue Partien: 10 bis 3600 Sekunden oder aus. Du kannst auch Minuten angeben.
example-timer = sanduhr 120
