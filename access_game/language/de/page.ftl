# Die Beschriftung der Seite im Browser. Sie wird als reiner Text gesendet, also ohne Werte.

page-title = Access Game
page-noscript = Diese Seite braucht JavaScript. Erlaube es in deinem Browser und lade die Seite neu.
page-language-name = Deutsch

## Kommen und Gehen

page-join-heading = Mitspielen
page-name = Dein Name
page-code = Code vom Gastgeber
page-language = Sprache
page-join = Beitreten
page-watch = Nur zuschauen
page-name-missing = Gib deinen Namen ein.
page-code-missing = Gib den Code ein. Der Gastgeber nennt dir die Wörter.
page-ended = Du bist nicht am Tisch
page-rejoin = Wieder beitreten

## Die Verbindung

page-connecting = Verbindung zum Tisch wird aufgebaut.
page-offline = Keine Verbindung. Die Seite versucht es weiter.
page-lost = Keine Verbindung zum Gastgeber. Die Seite versucht es weiter.
page-unconfirmed = Deine letzte Eingabe ist vielleicht nicht angekommen.
page-not-sent = Nicht gesendet: keine Verbindung. Eine getippte Zeile bleibt im Feld, bis du wieder da bist.

## Das Spiel

page-panel = Spielstand
page-players = Mitspielende
page-you = du
page-active = am Zug
page-actions = Aktionen
page-robots = Roboter
page-choices = Auswahl
page-now = Jetzt
page-fewer = Eins weniger
page-more = Eins mehr
page-latest = Letzte Antwort
page-command = Befehl
page-send = Senden
page-explore = Erkunden
page-keys = Brett
page-explore-help = Die Tasten steuern das Spiel. Mit Escape beendest du das Erkunden.
page-ask = Fragen
page-settings = Einstellungen
page-log = Alle Meldungen
