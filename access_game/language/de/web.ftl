# Was das Spiel über die Seite sagt. Ihre eigenen Beschriftungen stehen in page.ftl.

browser-opens = Das Spiel öffnet sich in deinem Browser. Falls nicht, öffne { $link }
browser-stays = Lass dieses Fenster offen. Zum Aufhören tippe auf der Seite ende oder drücke hier Strg-C.
invitation-link = Im Browser: { $link }
    .terse = Browser: { $link }
invitation-qr = Tippe einladung qr für einen QR-Code mit diesem Link.
    .terse = QR-Code: einladung qr
qr-written = Der QR-Code steht im Bild { $path }
    .terse = QR-Code in { $path }
qr-drawn = Er ist auch unten gezeichnet, für die Kamera eines Handys.
    .terse = auch unten gezeichnet
word-qr = qr
link-unreadable = "{ $value }" ist kein Link für Gäste; einer sieht so aus: https://games.example.org/
link-has-path = Ein Link mit Pfad geht nur im Browser; öffne ihn dort, oder frag den Gastgeber nach einer Adresse.
wrong-host = Unter diesem Namen antwortet der Tisch nicht. Nimm den Link aus der Einladung, oder öffne den Tisch mit --link.
wrong-origin = Nur die eigene Seite dieses Tisches darf sich verbinden.
no-such-page = Diese Seite gibt es nicht. Nimm den Link aus der Einladung.
too-many-requests = Es kommen zu viele Anfragen. Versuche es gleich noch einmal.
browser-code-wrong = Dieser Code ist falsch. Frag den Gastgeber danach.
browser-link-wrong = Dieser Link gehört nicht zum laufenden Spiel. Öffne den Link aus dem Fenster des Spiels.
browser-full = Alle Plätze sind besetzt. Du kannst zuschauen.
browser-replaced = Dein Platz wird jetzt von einer anderen Seite aus gespielt.
browser-table-closed = Der Gastgeber hat den Tisch geschlossen. Öffnet er wieder, kommt diese Seite von selbst zurück.
    .terse = Tisch geschlossen, Seite wartet
browser-fault = Deine Seite ist wegen eines Fehlers stehen geblieben, das Spiel läuft weiter. Tritt neu bei, dann hast du deinen Platz wieder.
browser-leave = Den Tisch verlassen? Tippe ja oder nein.
    .terse = verlassen? ja oder nein
missed-before = Das hast du verpasst:
    .terse = verpasst:
as-told = { $text }
browser-left = Du hast den Tisch verlassen.
browser-ended = Das Spiel ist beendet. Du kannst diese Seite schließen.
not-for-browser = { CAP($word) } gibt es für Gäste im Browser nicht, denn es würde den Computer des Gastgebers benutzen.
    .terse = { $word }: nicht im Browser
show-in-page = Die Seite zeigt das Brett immer.
    .terse = die Seite zeigt das Brett
too-many-waiting = Nicht ausgeführt: Zu viele deiner Befehle warten noch. Tippe das noch einmal, wenn sie beantwortet sind.
    .terse = nicht ausgeführt, zu viele Befehle warten
search-too-long = Diese Suche hat zu lange gedauert und wurde beendet, weil sich alle Gäste den Computer des Gastgebers teilen.
    .terse = Suche zu lang, beendet
searches-too-many = Dein Anteil am Computer des Gastgebers ist aufgebraucht. Frag in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } wieder.
    .terse = zu viele Suchen, Sekunden zu warten: { $seconds }

button-yes = Ja
button-no = Nein
button-more = Mehr
button-cancel = Abbrechen
button-enter = Weiter
button-rematch = Revanche
button-status = Spielstand
button-repeat = Nochmal
button-last = Was geschah
button-who = Wer ist da
button-invite = Einladung
button-rules = Regeln
button-help = Hilfe
button-explore = Mit Tasten erkunden
button-quit = Verlassen
button-language = Deutsch
button-as-typed = { $text }
button-terse = Knappe Antworten
button-normal = Normale Antworten
button-full = Ausführliche Antworten
panel-away = abwesend
panel-empty = Platz frei
panel-wins = { $count ->
        [one] ein Sieg
       *[other] { $count } Siege
    } heute Abend
panel-lobby = Das Spiel hat noch nicht begonnen.
