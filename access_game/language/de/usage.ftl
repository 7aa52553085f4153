# The help of the command line. Each line makes sense alone, and an example has no full stop.
# The line of an option gets $command, the subcommand whose help it is in.

usage =
    access-game bietet Brettspiele für die Tastatur: als Text, mit Sprachausgabe und in Braille.
    Ohne Zusatz bietet es deine angefangene Partie oder ein Menü an. Oder hänge einen dieser Befehle an:
usage-summary-tutorial = tutorial bringt dir ein Spiel bei.
usage-summary-play = play beginnt eine Partie.
usage-summary-host = host öffnet einen Tisch für Gäste.
usage-summary-join = join nimmt an einem solchen Tisch Platz.
usage-summary-resume = resume setzt eine Partie fort.
usage-summary-saves = saves nennt die gespeicherten Partien.
usage-summary-replay = replay erzählt eine Partie Zug für Zug.
usage-summary-delete = delete löscht eine Partie.
usage-summary-stats = stats nennt deine Ergebnisse.
usage-summary-export = export bringt ein Brett zu Papier.
usage-summary-doctor = doctor prüft Sprachausgabe, Töne und Braille.
usage-further =
    access-game --version nennt die Version.
    access-game hilfe ausgabe erklärt die Optionen für Sprache, Sprachausgabe und Braille.
    Die Optionen eines Befehls und ein Beispiel bekommst du mit --help, etwa so: access-game play robots --help

usage-usual = Übliche Optionen:
usage-other = Weitere Optionen:
usage-output =
    Für die Ausgabe: { AND($options) }.
    Was sie bewirken, erfährst du mit: access-game hilfe ausgabe

## Subcommands

usage-tutorial =
    access-game tutorial oder access-game lernen bringt dir ein Spiel bei und macht weiter, wo du aufgehört hast.
    Du kannst das Spiel anhängen, { OR($games) }, und danach die Nummer einer Lektion.
    Beispiel: access-game lernen robots 3
usage-play =
    access-game play SPIEL beginnt eine Partie. SPIEL ist { OR($games) }.
    Beispiel: access-game play robots --players anna,computer:leicht
    Jedes Spiel hat noch eigene Optionen. Schreibe dafür seinen Namen vor --help.
usage-host =
    access-game host SPIEL öffnet einen Tisch für Gäste im Browser und an anderen Terminals. SPIEL ist { OR($games) }.
    Beispiel: access-game host robots --guests 2 --listen 0.0.0.0
    Jedes Spiel hat noch eigene Optionen. Schreibe dafür seinen Namen vor --help.
usage-host-game =
    access-game host { $game } öffnet einen Tisch für Gäste im Browser und an anderen Terminals.
    Beispiel: access-game host { $game } --guests 2 --listen 0.0.0.0
usage-join =
    access-game join ADRESSE nimmt am Tisch eines Gastgebers Platz und fragt nach, was fehlt. Als ADRESSE geht auch sein Link.
    Beispiel: access-game join 192.168.1.20 --code tiger-hotel-mango-zebra --name ben
usage-resume =
    access-game resume setzt deine letzte angefangene Partie fort.
    Für eine andere nennst du ihre Nummer oder ihren Namen aus der Liste von saves, oder ihre Datei.
    Beispiel: access-game resume 2
usage-saves =
    access-game saves nennt die gespeicherten Partien, die neueste zuerst. Ihre Nummern und Namen gelten für resume, replay, delete und export.
    Beispiel: access-game saves --verbosity knapp
usage-replay =
    access-game replay erzählt deine letzte Partie Zug für Zug.
    Für eine andere nennst du ihre Nummer oder ihren Namen aus der Liste von saves, oder ihre Datei.
    Beispiel: access-game replay 2
usage-delete =
    access-game delete PARTIE fragt nach und löscht dann eine Partie. PARTIE ist eine Nummer oder ein Name aus der Liste von saves, oder eine Datei.
    Beispiel: access-game delete 2
usage-stats =
    access-game stats oder access-game statistik nennt deine Ergebnisse. Für eine andere Person hängst du ihren Namen an.
    Beispiel: access-game statistik anna
usage-export =
    access-game export DATEI --out NAME bringt eine Stellung zu Papier. DATEI ist eine Stellung oder eine gespeicherte Partie.
    Mit { OR($games) } statt DATEI entsteht eine Anleitung mit Brett und Regeln.
    Beispiel: access-game export robots --out regeln.brf
usage-doctor =
    access-game doctor prüft Sprachausgabe, Töne und Braille und sagt, was bei Fehlern hilft.
    Beispiel: access-game doctor --lang de

## Options of subcommands

usage-option-players = --players anna,ben,computer:schwer besetzt die Plätze. Die Stufen sind leicht, mittel und schwer.{ $command ->
        [host] { " " }Das Wort gast steht für den Platz eines Gastes.
       *[other] { "" }
    }
usage-option-timer = { $timed ->
        [no] --timer SEKUNDEN wird nur für andere Spiele gespeichert, denn dieses hat keine Sanduhr.
       *[yes] --timer SEKUNDEN stellt die Sanduhr, von 10 bis 3600 oder aus. Der Wert bleibt gespeichert.
    }
usage-option-seed = --seed ZAHL macht die Partie wiederholbar.
usage-option-position = { $command ->
        [puzzle] --position DATEI übernimmt das Brett aus einer Stellung.
       *[other] --position DATEI beginnt mit einer Stellung.
    }
usage-option-save = --save DATEI speichert die Partie in dieser Datei.
usage-option-guests = --guests ZAHL hält so viele Plätze für Gäste frei. Sonst ist es einer.
usage-option-listen = { $command ->
        [resume] --listen ADRESSE:PORT öffnet deinen eigenen Tisch unter einer anderen Adresse.
       *[other] --listen 0.0.0.0 lässt andere Computer beitreten. Sonst geht das nur von diesem aus. Du kannst auch ADRESSE:PORT angeben.
    }
usage-option-code = { $command ->
        [join] --code WÖRTER nennt den Code, den du vom Gastgeber hast.
       *[other] --code WÖRTER legt den Code fest, den Gäste brauchen. Sonst bekommst du vier zufällige Wörter.
    }
usage-option-link = --link URL nennt die Seite für Gäste, die über einen Proxy kommen.
usage-option-certificate = --certificate DATEI verschlüsselt die Verbindung mit diesem Zertifikat.
usage-option-key = --key DATEI nennt den privaten Schlüssel zum Zertifikat.
usage-option-name = --name NAME nennt deinen Namen am Tisch.
usage-option-watch = --watch lässt dich die Partie verfolgen, ohne mitzuspielen.
usage-option-trust = --trust DATEI nennt das Zertifikat des Gastgebers, für eine verschlüsselte Verbindung.
usage-option-recover = --recover rettet eine beschädigte Partie in eine Kopie.
usage-option-json = --json antwortet auf jede Stellung mit einer Zeile JSON, für Programme.
usage-option-level = --level leicht, mittel oder schwer wählt den Computer. Sonst antwortet der schwere.
usage-option-out = --out NAME nennt die neue Datei. Sie endet auf txt für Text, auf brf oder pef für Brailledrucker, auf svg für Schwellpapier.
usage-option-page = --page 40x25 wählt Zeichen und Zeilen einer Seite. Für svg nimmst du a4 oder a3.
usage-option-charset = --charset us oder de wählt den Zeichensatz für brf.
usage-option-colour = --colour oder --color macht aus dem SVG eine farbige Grafik mit einer kürzesten Lösung.
usage-option-no-solution = --no-solution lässt in dieser Grafik die Lösung weg.

## Options for the output

usage-everywhere =
    Die Optionen für die Ausgabe wählen Sprache und Geräte.
    Beispiel: access-game play robots --speech --verbosity knapp
    Diese gelten für jeden Befehl:
usage-option-lang = --lang de oder en wählt die Sprache.
usage-option-verbosity = --verbosity knapp, normal oder ausführlich wählt den Umfang.
usage-option-braille = { $command ->
        [export] --braille TABELLE wählt die Brailleschrift auf dem Papier: de-g0, de-g1, de-g2, en-g1, en-g2 oder jede Tabelle von liblouis mit sechs Punkten.
       *[other] --braille TABELLE schreibt Braille: de-g0, de-g1, de-g2, de-comp8, en-g1, en-g2, en-comp8 oder jede Tabelle von liblouis.
    }
usage-playing = Diese gelten für jeden Befehl, der zu einer Partie führt:
usage-option-speech = --speech spricht zusätzlich, mit der Stimme des Spiels.
usage-option-reader = --reader spricht über deinen Screenreader oder speech-dispatcher, mit NVDA oder JAWS auch in Braille.
usage-option-sounds = --sounds spielt Töne dazu.
usage-option-display = --display steuert zusätzlich eine Braillezeile an, über BRLTTY.
usage-option-input = --input TABELLE nennt die Tabelle, in der du Braille tippst.
usage-option-show = --show zeichnet das Brett nach jedem Zug, für Sehende.
usage-option-browser = --browser öffnet das Spiel in deinem Browser.
usage-option-transcript = --transcript DATEI hängt alle Eingaben und Antworten an diese Datei an.
