# Spielen mit einem Terminal pro Person.

usual-guest = Gast
invitation = Gäste kommen über { $at } herein, mit dem Code { $code }.
    .terse = Adresse { $at }, Code { $code }
listens-here = Nur dieser Rechner kann beitreten. Für andere wähle beim Einladen im Menü das Heimnetz, oder starte mit --listen 0.0.0.0.
    .terse = nur dieser Rechner, siehe --listen
listens-openly = Andere Rechner können beitreten, und nichts ist verschlüsselt.
    .terse = offen für andere, unverschlüsselt
lobby-waits = { $count ->
        [one] Ein Platz ist noch frei.
       *[other] { $count } Plätze sind noch frei.
    }
    .terse = noch frei: { $count }
lobby-help = Bis dahin gehen wer, sage mit einer Nachricht, hilfe regeln und ende.
    .terse = wer, sage, hilfe regeln, ende
lobby-help-host = Tippe einladung für den Code, oder computer, um einen Platz zu besetzen.
    .terse = einladung, computer, entferne
joined = Du bist als { $name } dabei.
    .terse = dabei als { $name }
watching = Du hörst als { $name } zu.
    .terse = du hörst zu als { $name }
guest-came = { $name } ist dabei.
    .terse = { $name } dabei
guest-left = { $name } ist gegangen.
    .terse = { $name } gegangen
guest-away = { $name } ist weg.
    .terse = { $name } weg
guest-back = { $name } ist wieder da.
    .terse = { $name } wieder da
guest-took-over = { $name } übernimmt für { $was }.
    .terse = { $name } für { $was }
computer-took-over = Der Computer spielt für { $name }.
    .terse = Computer für { $name }
seat-emptied = { $name } spielt nicht mehr mit, der Platz ist frei.
    .terse = { $name } raus, Platz frei
watcher-came = { $name } hört zu.
    .terse = { $name } hört zu
watchers-came = { $count } weitere schauen zu.
    .terse = { $count } weitere schauen zu
watchers-left = { $count } aus dem Publikum sind gegangen.
    .terse = { $count } aus dem Publikum gegangen
clock-stops = Die Zeit ist angehalten.
    .terse = Zeit angehalten
clock-runs = Die Zeit läuft wieder.
    .terse = Zeit läuft
seat-advice = Soll es ohne { $name } weitergehen, tippe computer.
    .terse = weiterspielen mit computer
code-advice = Tippe einladung neu, um den Code zu ändern.
    .terse = neuer Code: einladung neu
seat-claimed = Jemand möchte von einem anderen Rechner aus für { $name } spielen. Zum Erlauben tippe entferne { $name }.
    .terse = Platz von { $name } gewünscht, erlauben mit entferne { $name }
who-host = Beim Gastgeber: { $names }.
    .terse = Gastgeber { $names }
who-here = Gäste: { $names }.
    .terse = Gäste { $names }
who-away = Gerade weg: { $names }.
    .terse = weg { $names }
who-computer = Vom Computer gespielt: { $names }.
    .terse = Computer { $names }
who-empty = Freie Plätze: { $names }.
    .terse = frei { $names }
who-watches = Publikum: { $names }.
    .terse = Publikum { $names }
host-lost = Keine Verbindung zum Gastgeber. Das Spiel versucht es weiter, und fragen kannst du trotzdem.
    .terse = keine Verbindung, versuche weiter
the-host = der Gastgeber
table-closed = { CAP($name) } hat den Tisch geschlossen.
    .terse = { $name } hat den Tisch geschlossen
table-closed-running = { CAP($name) } hat den Tisch geschlossen. Warte hier, bis er wieder offen ist, oder tippe ende.
    .terse = { $name } hat den Tisch geschlossen, warte oder tippe ende
table-closed-lobby = { CAP($name) } hat den Tisch vor Spielbeginn geschlossen. Tippe ende, um zu gehen.
    .terse = { $name } hat den Tisch geschlossen, tippe ende
not-with-guests = Der Befehl { $word } geht nur an einer gemeinsamen Tastatur, nicht an einem Tisch mit Gästen.
    .terse = { $word }: nicht mit Gästen
not-in-lesson = Der Befehl { $word } geht nur in einer richtigen Partie. Tippe lektion, um deine Aufgabe zu wiederholen.
    .terse = { $word }: nicht in einer Lektion
host-only = Das kann nur der Gastgeber.
    .terse = nur für den Gastgeber
clock-waits = Die Zeit wartet auf { AND($names) }.
    .terse = Zeit wartet auf { $names }
sent-later = Das wird gesendet, sobald die Verbindung wieder steht.
    .terse = wird später gesendet
host-slow = Die Antwort des Gastgebers steht noch aus.
    .terse = Gastgeber antwortet noch nicht
move-sent-later = Dein letzter Zug wird gesendet, sobald die Verbindung wieder steht.
    .terse = letzter Zug wird später gesendet
move-not-sent = Der Gastgeber hat deinen letzten Zug nicht bestätigt. Prüfe ihn, wenn du zurückkommst.
    .terse = letzter Zug nicht bestätigt
one-waits-already = Nicht gesendet: Dein letzter Zug wartet noch auf den Gastgeber. Tippe das noch einmal, wenn du wieder verbunden bist.
    .terse = nicht gesendet, letzter Zug wartet
back = Du bist wieder da und hast nichts verpasst.
    .terse = wieder da, nichts verpasst
back-missed = Du bist wieder da. Das hast du verpasst:
    .terse = wieder da, verpasst:
host-went-back = Der Gastgeber ist zu einem früheren Spielstand zurückgekehrt.
    .terse = Gastgeber hat früheren Stand

## Die nächste Partie

game-new = { CAP($name) } beginnt eine neue Partie.
    .terse = { $name } beginnt neue Partie
game-opened = { CAP($name) } hat eine gespeicherte Partie geöffnet.
    .terse = { $name } öffnet gespeicherte Partie
game-other = Du bist wieder da. Am Tisch läuft inzwischen eine andere Partie.
    .terse = wieder da, andere Partie läuft
no-seat = In dieser Partie ist kein Platz für dich. Du hörst zu, bis es einen gibt.
    .terse = kein Platz für dich, du hörst zu
seat-given = Ein Platz ist frei geworden, und du spielst ab jetzt mit.
    .terse = du spielst jetzt mit
left-without-seat = In dieser Partie ist kein Platz für { AND($names) }. Zuhören geht, bis es einen gibt.
    .terse = kein Platz für { $names }
seats-wait = Die Partie wartet auf { AND($names) }. Zum Weiterspielen tippe computer. Soll ein Platz für jemand anderen frei werden, tippe entferne { $first }.
    .terse = warte auf { $names }, tippe computer oder entferne
seats-free = Für { AND($names) } spielt niemand. Ein Gast kann dazukommen, oder du tippst computer.
    .terse = niemand spielt für { $names }, einladen oder computer
guests-too-old = Bei { AND($names) } läuft eine ältere Version, die mit ihrer Partie endet. Bitte darum, mit join neu beizutreten.
    .terse = ältere Version bei { $names }: neu beitreten
wants-seat = Bei einer Revanche gibt es einen Platz für { AND($names) }, wenn das Spiel es zulässt.
    .terse = Revanche mit { $names }, wenn Platz ist
too-old-follows = Der Gastgeber wechselt zu einer anderen Partie, und du kommst gleich mit.
too-old-farewell = Eine neue Partie beginnt. Zum Mitspielen tippe dasselbe join noch einmal. Nach einem Update kommst du von selbst mit.
lines-overtaken = Nicht ausgeführt, weil der Gastgeber zu einer anderen Partie gewechselt hat: { $lines }.
    .terse = nicht ausgeführt, andere Partie: { $lines }
too-many-games = Der Gastgeber beginnt eine Partie nach der anderen. In { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } folgst du zur neuesten.
    .terse = zu viele Partien, Sekunden zu warten: { $seconds }
wish = Wie wäre es mit einer Revanche?
wish-with = Wie wäre es mit einer Revanche: { $wanted }?
rematch-wished = Die nächste Partie startet der Gastgeber. Dein Wunsch steht im Chat.
    .terse = Gastgeber startet, Wunsch gesendet
would-wish = Das würde den Gastgeber im Chat um die nächste Partie bitten.
    .terse = würde den Gastgeber fragen
rematch-offline = Die nächste Partie startet der Gastgeber, und der ist gerade nicht erreichbar.
    .terse = Gastgeber startet, keine Verbindung
open-closes-table = Zu dieser Partie können Gäste nicht mitkommen, der Tisch würde also geschlossen. Trotzdem öffnen? Tippe ja oder nein.
    .terse = das schließt den Tisch. öffnen? ja oder nein

## Chat

chat-speaker = { $name } sagt
chat-no-speaker = Nachricht
# Guests hear these as a name, for a keyboard that several people share.
chat-either = { OR($names) }
chat-from-host = Jemand beim Gastgeber
chat-line = { $speaker }: { $text }
    .terse = { $speaker }: { $text }
chat-long = { $speaker }: { $text } (Ende der Nachricht.)
    .speech = { $speaker }: { $text }
    .terse = { $speaker }: { $text } (Chat Ende)
chat-sentences = { $speaker }: { $text } (Ende der Nachricht.)
    .terse = { $speaker }: { $text } (Chat Ende)
chat-sent = Gesendet.
    .terse = gesendet
chat-empty = Bisher hat niemand etwas gesagt.
    .terse = noch kein Chat
chat-on = Der Chat ist an.
    .terse = Chat an
chat-off = Der Chat ist stumm. Tippe chat, um ihn nachzulesen.
    .terse = Chat stumm, lesen mit chat
chat-more = Im Chat steht mehr, als sich ansagen lässt. Tippe chat, um es nachzulesen.
    .terse = mehr im Chat, lesen mit chat
chat-too-long = Nicht gesendet: Eine Nachricht darf { $most } Zeichen haben.
    .terse = nicht gesendet, über { $most } Zeichen
chat-too-fast = Nicht gesendet: Warte zwei Sekunden zwischen den Nachrichten.
    .terse = nicht gesendet, zu schnell
chat-not-passed-on = Das kam bei niemandem an: Im Chat ist zu viel los. Versuche es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
    .terse = nicht angekommen, zu viel Chat
chat-offline = Nicht gesendet: Es gibt keine Verbindung.
    .terse = nicht gesendet, keine Verbindung
say-alone = Beginne die Zeile mit sage, danach kommt deine Nachricht.
    .terse = erst sage, dann die Nachricht

## Ablehnungen am Tisch

only-watching = Du hast keinen Platz in dieser Partie. Fragen kannst du, ziehen nicht.
    .terse = du hörst nur zu
not-begun = Die Partie hat noch nicht begonnen. Tippe wer, um zu hören, wer schon da ist.
    .terse = noch nicht begonnen, tippe wer
not-begun-offline = Das Spiel hat nicht begonnen, und der Gastgeber ist weg. Tippe ende, um zu gehen.
    .terse = nicht begonnen, Gastgeber weg
too-often = Nicht ausgeführt: Das bekommen alle mit, und es kam zu oft. Versuche es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
    .terse = zu oft, Sekunden zu warten: { $seconds }
host-declines = Das zählt nicht: Der Gastgeber nimmt es nicht an und hat vielleicht eine ältere Version.
    .terse = Gastgeber nimmt das nicht an
came-too-late = Das zählt nicht: Als es beim Gastgeber ankam, war das Spiel schon weiter.
    .terse = zu spät, Spiel war schon weiter
no-guests = Am Tisch sitzt kein Gast.
    .terse = keine Gäste
which-guest = Wen entfernen? Tippe entferne und { OR($names) }.
    .terse = wen entfernen? { $names }
no-empty-seat = Kein Platz ist frei. Für den Platz eines Gastes tippe zuerst entferne.
    .terse = kein Platz frei, erst entferne
which-seat = Für wen? Tippe computer und { OR($names) }.
    .terse = für wen? { $names }

## Vor dem Tisch

ask-address = Welche Adresse oder welchen Link hast du vom Gastgeber?
ask-code = Wie lautet der Code?
ask-guest-name = Wie heißt du?
name-not-one = "{ $name }" geht nicht als dein Name; nenne einen einzigen, ohne Komma und nicht computer.
address-unreadable = "{ $value }" ist keine Adresse; sie sieht so aus wie { $example }.
code-unusable = Ein Code braucht hier zwischen { $least } und { $most } Buchstaben oder Ziffern.
guests-range = "{ $value }" geht nicht als Zahl der Gäste; nenne eine Zahl bis { $most }.
option-not-shared = Die Option { $option } geht nur an einer gemeinsamen Tastatur; lass sie weg oder nimm play.
port-taken = Auf { $at } lauscht schon ein Programm; beende es oder gib --listen einen anderen Port.
cannot-listen = Dieser Rechner kann nicht auf { $at } lauschen; gib --listen eine seiner eigenen Adressen, mit einem Port über 1023.
certificate-needed = Zum Verschlüsseln fehlt ein Zertifikat; nenne es mit --certificate.
certificate-missing = Die Datei { $path } fehlt; prüfe ihren Namen.
certificate-unusable = { $path } ist nicht verwendbar; gebraucht wird ein Zertifikat im PEM-Format, dazu sein Schlüssel ohne Passwort.
trust-unusable = { $path } ist nicht verwendbar; gebraucht wird das Zertifikat des Gastgebers im PEM-Format.
host-silent = Auf { $at } antwortet kein Spiel; prüfe die Adresse und ob der Gastgeber schon gestartet hat.
host-unknown = Der Name in der Adresse { $at } ist unbekannt; prüfe die Schreibweise.
host-is-no-game = Auf { $at } antwortet kein Spiel, oder es verlangt Verschlüsselung; prüfe die Adresse oder ergänze --trust.
host-not-encrypted = Auf { $at } antwortet kein verschlüsseltes Spiel; prüfe die Adresse oder lass wss und --trust weg.
host-untrusted = Das Zertifikat von { $at } ist für diesen Namen nicht vertrauenswürdig; lass es dir vom Gastgeber geben und nenne es mit --trust.
host-hung-up = Der Gastgeber auf { $at } hat ohne Antwort aufgelegt; versuche es noch einmal.
host-malformed = Der Gastgeber hat etwas Regelwidriges gesendet, die Verbindung ist beendet; prüft, ob ihr dieselbe Version habt.
host-other-game = Der Gastgeber spielt ein Spiel, das diese Version nicht kennt; aktualisiere sie.
denied-version = Der Gastgeber spricht Protokollversion { $theirs }, dieses Spiel Version { $ours }; aktualisiert das ältere.
denied-code = Der Code ist falsch; frag den Gastgeber danach.
denied-full = Der Tisch ist voll; mit --watch kannst du zuhören.
denied-crowded = Der Gastgeber hat zu viele Verbindungen; versuche es später.
denied-name-taken = Der Name { $name } ist an diesem Tisch vergeben; wähle einen anderen.
denied-name-unusable = Mit dem Namen { $name } kann der Gastgeber nichts anfangen; wähle einen anderen.
denied-seat-kept = Der Platz von { $name } ist für den bisherigen Rechner reserviert; bitte den Gastgeber, entferne { $name } zu tippen, oder wähle einen anderen Namen.
denied-removed = Der Gastgeber hat dich vom Tisch entfernt.
denied-replaced = Dein Platz wird jetzt von einem anderen Terminal aus gespielt.
denied-other-table = Der Gastgeber hat inzwischen eine andere Partie; mit join nimmst du daran teil.
denied-malformed = Der Gastgeber konnte nicht lesen, was dieses Spiel gesendet hat; prüft, ob ihr dieselbe Version habt.

word-say = sage sag
word-who = wer
word-chat = chat
word-mute = stumm
word-invite = einladung adresse
word-new = neu neue
word-remove = entferne entfernen
word-computer = computer
word-guest = gast
help-say = Gibt den Rest der Zeile an alle am Tisch weiter, auch an die Leute an deiner Tastatur: auf dem Bildschirm, gesprochen und in Braille.
example-say = sage viel Glück
help-who = Sagt, wer mitspielt, wer gerade weg ist und wer zuhört.
example-who = wer
help-chat = Liest den Chat vor, das Neueste zuerst. An einem Tisch mit Gästen schaltet "chat aus" ihn stumm, "chat an" wieder ein.
example-chat = chat
help-mute = Hält den Chat still, bis du mit chat danach fragst.
example-mute = stumm
help-invite = Nennt Adresse, Code und den Link für den Browser. "einladung qr" gibt den Link als QR-Code aus. "einladung neu" ändert den Code für alle, die ab jetzt dazukommen.
example-invite = einladung
help-remove = Schickt einen Gast für immer fort. Ist er gerade weg, wird nur sein Platz frei.
example-remove = entferne ben
help-computer = Gibt dem Computer einen freien Platz oder den eines Gastes, der gerade weg ist. Kommt der Gast wieder, erhält er ihn zurück.
example-computer = computer ben schwer
not-hosted = In dieser Partie bist du nicht Gastgeber; lass --listen weg.
