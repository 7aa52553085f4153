# What can be typed. The first word of each entry is the one that help and completion use.

word-north = nord norden hoch oben rauf nördlich nordwärts aufwärts hinauf
word-east = ost o osten rechts östlich ostwärts
word-south = süd süden runter unten südlich südwärts abwärts hinunter herunter
word-west = west westen links westlich westwärts
word-red = rot rote roter roten rotes rotem
word-green = grün gr grüne grüner grünen grünes grünem
word-blue = blau blaue blauer blauen blaues blauem
word-yellow = gelb ge gelbe gelber gelben gelbes gelbem
word-silver = silber si silberne silberner silbernen silbern silbernes silbernem schwarz schwarze schwarzer schwarzen grau graue grauer grauen
word-unclear-colour = g
word-filler = nach von auf für mit der die das den bitte dem des zum zur im am ist sind richtung es
word-and = und
word-then = dann danach
word-rules = regeln regel
word-all = alle alles
word-file = datei
word-yes = ja
word-on = an ein einschalten anschalten
word-off = aus ausschalten
word-en = englisch
word-de = deutsch
word-terse = knapp kurz
word-normal = normal
word-full = ausführlich
word-easy = leicht
word-medium = mittel
word-hard = schwer
word-square = feld
word-row = reihe rh zeile
word-column = spalte sp
word-where = wo
word-target = ziel z
word-board = brett bd
word-status = stand st
word-move = ziehe zieh ziehen zug
word-moves = züge zg zügen
word-pass = passe passt passen
word-repeat = nochmal wiederhole wiederholen
word-more = mehr
word-last = letzte lz
word-older = älter
word-newer = neuer
word-explore = erkunde x erkunden
word-keys = tasten
word-step = gehe geh
word-slide = gleite
word-jump = springe spring
word-pick = nimm aufnehmen
word-next = nächste nächster nächstes
word-continue = weiter
word-here = hier
word-settings = einstellungen
word-reader = screenreader
word-voice = stimme stimmen
word-rate = tempo
word-volume = lautstärke
word-spelling = buchstabieren buchstabiere
word-sounds = töne klänge
word-percent = prozent %
word-bell = glocke klingel
word-prompt = eingabezeichen
word-answer = antwort
word-seat = platz
word-verbosity = umfang v
word-speech = sprachausgabe
word-language = sprache
word-save = speichern speichere
word-help = hilfe ?
word-quit = ende beenden

# These say nothing beside a colour or a square, and those nothing just before a square.
idle-nouns = roboter figur stein
idle-before-square = an in zu feld

# Only these fillers can end a command. After any other something is missing, as in "biete für".
closing-fillers = bitte es
# These fillers tell where a move begins, and where it ends.
filler-from = von
filler-to = nach
# A line that begins with one of these is a question.
question-openers = ist sind

unit-seconds = s sek sekunde sekunden
unit-minutes = m min minute minuten
unit-hours = stunde stunden
unit-article = eine

numbers-small = null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn
numbers-tens = zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig
numbers-one = eine einen einem
numbers-one-in-compound = ein
numbers-compound = { $unit }und{ $ten }

# What a system may call this language besides its code, and its braille tables. Grade 1 is read
# by everybody who reads braille, and liblouis can read it back.
locale-names = german
table-for-paper = de-g1
table-for-display = de-comp8

answer-yes = ja j
answer-no = nein n
# In the menu, these lead to the question before.
answer-back = zurück abbrechen abbruch menü

# What the game says for them. "von" follows the word von, and "side" goes before it.
# "der", "die" and "das" go before a noun of that gender.

north = Nord
    .short = N
    .von = Norden
    .side = nördlich
east = Ost
    .short = O
    .von = Osten
    .side = östlich
south = Süd
    .short = S
    .von = Süden
    .side = südlich
west = West
    .short = W
    .von = Westen
    .side = westlich
red = Rot
    .short = r
    .long = rot
    .der = roter
    .die = rote
    .das = rotes
green = Grün
    .short = gr
    .long = grün
    .der = grüner
    .die = grüne
    .das = grünes
blue = Blau
    .short = b
    .long = blau
    .der = blauer
    .die = blaue
    .das = blaues
yellow = Gelb
    .short = ge
    .long = gelb
    .der = gelber
    .die = gelbe
    .das = gelbes
silver = Silber
    .short = si
    .long = silber
    .der = silberner
    .die = silberne
    .das = silbernes
terse = knapp
normal = normal
full = ausführlich
empty = leer
usual-name = Spieler

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
span = { $first } bis { $last }
    .short = { $first }-{ $last }
sentence = { CAP($item) }.
    .terse = { $item }
numbered = { $number }: { $name }.
one-line = { JOIN($parts, " ") }
    .terse = { $parts }
name-and-count = { $name } { $count }
# A voice reads "1 Zug" as "eins Zug", so one is always a word.
n-moves = { $moves ->
        [one] ein Zug
       *[other] { $moves } Züge
    }
    .accusative = { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    }
    .dative = { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }

# Was man für einen Befehl sagt, und die Wörter, für die es steht. Ein Spiel fügt eigene hinzu.
phrases =
    was nun: hilfe
    was jetzt: hilfe
    was kann ich tun: hilfe
    wo bin ich: wo
    ich gebe auf: passe
    aufgeben: passe
    ich passe: passe
    ich heiße: spieler
    mein name ist: spieler
    noch mal: nochmal
    nenne mich: spieler
    nenn mich: spieler
    nenne es: nenne
    nenne das spiel: nenne
    zeige brett: brett
    zeige das brett: brett
    zeig das brett: brett
    noch einmal: nochmal
    nächste lektion: lektion nächste
    hilf mir: hilfe
    hilfe zu: hilfe
    hilfe bei: hilfe
    hilfe über: hilfe
    das passt:
    es passt:
    passt das:
    passt es:
    pass auf:
    passe auf:
    passt auf:

# Echte Wörter, die keine Befehle sind, und die Befehle, die dafür vorgeschlagen werden. Der erste,
# der gerade geht, wird genannt und nie ausgeführt. Ein Spiel fügt eigene hinzu.
related =
    stopp: pause abbrechen ende
    halt warte warten anhalten: pause
    verlassen schließen tschüss schluss raus: ende
    überspringen verzichte verzichten aussetzen: passe
    ups korrigiere: zurück
    abbruch: abbrechen zurück
    fortsetzen weitermachen: weiter
    stellung positionen: wo
    punktestand spielstand dran wer: stand
    karte plan spielfeld: brett
    anleitung befehle menü hilf wie was warum: hilfe
    lauter leiser: lautstärke
    schneller langsamer: tempo
    optionen einstellung: einstellungen
    verlauf protokoll: letzte
    tipps rat vorschlag löse lösen: tipp
    piep signal: glocke
    ruhe still: sprachausgabe
    runde runden gleichstand: regeln stand
    lies lesen vorlesen: nochmal
    neu neue neues: partien
