# Commands: their words, their help, and why they refuse.

title = Hindernislauf
menu-players = Wer spielt? Tippe zwei bis vier Namen, durch Kommas getrennt, etwa anna, ben, computer. Drückst du nur Enter, spielst du gegen den Computer.
    .terse = wer spielt? Namen oder Enter

word-roll = würfeln wf würfle würfel würfele
word-enter = einsetzen setze
word-put = lege leg legen platziere
word-ahead = voraus vo vor
word-behind = hinter
word-threats = gefahr gf gefahren
word-barricades = hindernisse hindernis sperren sperre barrikaden barrikade
word-home = haus
word-me = mir mich ich
word-steps = schritte schritt felder
word-turn = runde spielzug
word-classic = klassisch

now-roll = Bring eine Figur ins Ziel auf i14. Tippe würfeln.
now-move = Tippe die Nummer eines Zuges. Mit einem Fragezeichen dahinter fragst du nur nach. Der Befehl züge wiederholt die Liste.
now-put = Wohin mit dem Hindernis? Tippe die Nummer eines Platzes. Du kannst auch lege und ein freies Feld tippen oder einen Abstand, etwa lege 2 vor blau.
help-rules =
    Es gewinnt, wer zuerst eine Figur ins Ziel bringt. Der Wurf muss dafür genau passen.
    Eingesetzt wird mit einer Sechs, nach klassischen Regeln mit jedem Wurf.
    Eine Figur zieht genau so weit wie gewürfelt, in beliebiger Richtung. Mitten im Zug darf sie nicht umkehren.
    Figuren darfst du überspringen. Landest du auf einer fremden, schlägst du sie, und sie muss zurück ins Haus.
    Hindernisse darfst du nicht überspringen. Landest du genau auf einem, nimmst du es und legst es auf ein freies Feld oberhalb von Reihe 1.
help-turn =
    Wer dran ist, würfelt einmal und zieht dann eine Figur genau so viele Felder.
    Sie darf vorwärts, rückwärts oder seitwärts ziehen, aber mitten im Zug nicht umkehren.
help-barricades =
    Keine Figur kommt über ein Hindernis hinweg. Landest du genau darauf, nimmst du es.
    Dann legst du es auf ein freies Feld oberhalb von Reihe 1, nur nicht ins Ziel.
help-hit = Landest du genau auf einer fremden Figur, muss sie zurück ins Haus. Einen solchen Zug wählst du auch mit dem Befehl schlage, etwa schlage blau.
help-home = Die Figuren beginnen im Haus und müssen dorthin zurück, wenn sie geschlagen werden. Eingesetzt wird mit einer Sechs, nach klassischen Regeln mit jedem Wurf.
help-roll = Würfelt und nennt deine Züge. Zuerst kommen die Züge, die schlagen, dann die, die dich am weitesten bringen. Mit einem echten Würfel tippst du die Augenzahl.
example-roll = würfeln
help-move = Führt einen Zug aus. Es genügt, seine Nummer zu tippen oder das alte und das neue Feld. Mit einem Fragezeichen dahinter erfährst du nur, was der Zug bewirken würde.
example-move = e5 g7
help-enter = Setzt eine Figur aus dem Haus ein.
example-enter = einsetzen c1
help-pass = Beendet deinen Zug, ohne eine Figur einzusetzen. Eine Figur auf dem Brett muss ziehen, wenn sie kann.
example-pass = passe
help-put = Legt das genommene Hindernis auf ein freies Feld oberhalb von Reihe 1. Für einen Platz aus der Liste genügt seine Nummer. Statt des Feldes kannst du einen Abstand nennen, vor oder hinter einer Farbe. Für deine eigene Figur tippst du vor mir oder hinter mir.
example-put = lege 2 vor blau
help-moves = Wiederholt deinen Wurf und die möglichen Züge, jeden mit Gewinn und Gefahr, oder die Plätze für dein Hindernis.
example-moves = züge
help-ahead = Nennt jeden Weg bis zum nächsten Hindernis, den Wurf, der es nimmt, und was dahinter kommt. Das gilt für die vorderste Figur einer Farbe oder von einem beliebigen Feld aus.
example-ahead = voraus blau
help-threats = Sagt, wer dich mit welchem Wurf schlagen oder wer gewinnen kann. Nennst du eine Farbe oder ein Feld, erfährst du, wer dort landen kann.
example-threats = gefahr
help-where = Sagt, wo die Figuren stehen und die Hindernisse liegen. Du kannst auch nur nach einer Farbe oder nach den Hindernissen fragen.
example-where = wo hindernisse
help-target =
    Sagt, wie jede deiner Figuren im Rennen liegt und mit welchem Wurf du gewinnst, schlägst oder ein Hindernis nimmst. Du kannst auch eine andere Farbe nennen.
    Nennst du ein Feld, erfährst du, welcher Wurf dich dorthin bringt. Mit ziel hindernisse oder ziel schlagen kommen nur diese Würfe.
example-target = ziel g7

## A line with a question mark

would-move = Damit würde deine Figur von { $origin } nach { $end } ziehen.
    .terse = würde von { $origin } nach { $end } ziehen
would-enter = Damit würdest du eine Figur auf { $end } einsetzen.
    .terse = würde auf { $end } einsetzen
would-take = Sie würde dort das Hindernis nehmen.
    .terse = würde das Hindernis nehmen
would-hit = Sie würde dort { $colour } schlagen.
    .terse = würde { $colour } schlagen
would-win = Sie wäre im Ziel.
    .terse = wäre im Ziel
would-leave = Sie wäre dann { LONG($gain) } und hätte noch { n-steps.accusative } vor sich.
    .terse = { $gain }, dann noch { $steps }
would-risk = { OR($colours) } könnte sie dort mit einer { OR($rolls) } schlagen{ OPT(", ", $others) }.
    .terse = { risk.terse }
would-be-safe = Dort könnte sie niemand schlagen.
    .terse = sicher
would-allow = { SENTENCES($prospects) }
    .terse = { $prospects }
would-put = Damit käme das Hindernis auf { $place }.
    .terse = Hindernis käme auf { $place }
would-roll = Damit würdest du würfeln.
    .terse = würde würfeln
would-count = Das würde als Wurf { $roll } gelten.
    .terse = wäre Wurf { $roll }
would-pass = Damit würdest du passen, ohne zu ziehen.
    .terse = würde passen

## Refusals

roll-first = Erst musst du würfeln. Tippe würfeln.
    .terse = erst würfeln
roll-left-no-choice = Bei diesem Wurf gab es nichts zu wählen, der Zug ist schon vorbei.
    .terse = bei dem Wurf gab es keine Wahl
roll-took-barricade = Mit diesem Wurf gab es nur einen Zug, und der hat ein Hindernis genommen. Wähle jetzt den Platz dafür.
    .terse = nur ein Zug, jetzt das Hindernis legen
move-first = Du hast eine { $roll } gewürfelt und musst einen Zug wählen. Tippe züge für die Liste.
    .terse = Wurf { $roll }, wähle einen Zug
put-first = Erst musst du das Hindernis legen. Tippe die Nummer eines Platzes oder lege und ein Feld.
    .terse = erst das Hindernis legen
must-move = Das geht nicht: Wer ziehen kann, muss ziehen. Tippe züge für die Liste.
    .terse = du musst ziehen
no-such-move = { $moves ->
        [one] Es gibt nur Zug 1.
       *[other] Wähle einen Zug von 1 bis { $moves }.
    }
    .terse = wähle 1 bis { $moves }
which-move = Welcher Zug? Tippe eine Nummer von 1 bis { $moves } oder das alte und das neue Feld.
    .terse = welcher Zug? 1 bis { $moves }
which-entry = Wo willst du einsetzen? Tippe einsetzen und { OR($squares) }.
    .terse = wo einsetzen? { SPACED($squares) }
which-field = Welches Feld? Tippe lege und { OR($squares) }.
    .terse = wohin? { SPACED($squares) }
move-refused = Das geht nicht: { CAP($reason) }. Diese Figur kann nach { OR($ends) } ziehen.
    .terse = { $reason }, möglich: { SPACED($ends) }
move-refused-stuck = Das geht nicht: { CAP($reason) }. Tippe züge für die Liste.
    .terse = geht nicht: { $reason }
put-refused = Das geht nicht: { CAP($reason) }. Wohin damit?
    .terse = { $reason }, wohin sonst?
why-none-at-home = du hast keine Figur im Haus
    .terse = dein Haus ist leer
why-needs-six = zum Einsetzen brauchst du eine Sechs
    .terse = nur mit einer Sechs
why-cannot-enter = mit einer { $roll } kannst du keine Figur einsetzen
    .terse = Einsetzen unmöglich
why-not-your-pawn = auf { $square } steht keine Figur von dir
    .terse = keine eigene Figur auf { $square }
why-own-pawn = auf { $square } steht deine eigene Figur
    .terse = eigene Figur auf { $square }
why-barricade-between = ein Hindernis liegt im Weg
    .terse = Hindernis im Weg
why-wrong-count = mit einer { $roll } kommst du nicht nach { $square }
    .terse = mit { $roll } nicht nach { $square }
why-no-field = { $square } ist kein Feld
    .terse = { $square } ist kein Feld
why-bottom-row = Reihe 1 ist für Hindernisse verboten
    .terse = Reihe 1 ist verboten
why-goal = das Ziel ist für Hindernisse verboten
    .terse = das Ziel ist verboten
why-barricade-there = auf { $square } liegt schon ein Hindernis
    .terse = auf { $square } liegt schon eins
why-pawn-there = auf { $square } steht { $colour }
    .terse = auf { $square } steht { $colour }
why-no-way = in dieser Richtung gibt es kein Feld, das { n-steps.accusative } von { $square } entfernt ist
    .terse = dort ist kein Feld

## Setting up

position-colours = Alle brauchen eine eigene Farbe: { OR($colours) }.
position-pawns = { $colour } muss nach diesen Regeln 1 bis { $most } Figuren haben, nicht { $count }.
position-pawn-astray = Auf { $square } kann keine Figur beginnen; nenne ein Feld des Bretts, aber nicht das Ziel, oder schreibe home für das Haus.
position-two-pawns = Auf { $square } können nicht zwei Figuren stehen.
position-barricades = Das Spiel hat nur { $most } Hindernisse, nicht { $count }.
position-barricade = Auf { $square } kann kein Hindernis liegen: { CAP($reason) }.
position-seats = Die Stellung hat { $sides } Farben, nenne also { $sides } Namen, nicht { $count }.

word-hit = schlage schlag schlagen
phrases-of-game =
    ich würfle: würfeln
    welcher wurf: ziel
    welcher wurf nimmt: ziel schlage
    welcher wurf schlägt: ziel schlage
    welcher wurf erreicht: ziel
    welcher wurf gewinnt: ziel ziel
    welcher wurf schlägt eine figur: ziel schlage
    mit welchem wurf schlage ich: ziel schlage
    mit welchem wurf nehme ich: ziel schlage
    mit welchem wurf erreiche ich: ziel
    mit welchem wurf gewinne ich: ziel ziel
    welche zahl brauche ich: ziel
    was brauche ich für: ziel
    was brauche ich zum gewinnen: ziel ziel
    kann ich schlagen: ziel schlage
    wie weit ist es bis: ziel
    wie weit bis: ziel
    ein hindernis: hindernis
    eine sperre: hindernis
    was liegt hinter: voraus
    was kommt hinter: voraus
    nächstes hindernis: voraus
    was liegt hinter dem nächsten hindernis: voraus
    was kommt nach dem nächsten hindernis: voraus
    meine figuren: wo ich
    wo sind meine figuren: wo ich
    wo stehen meine figuren: wo ich
    setze die sperre: lege
    nimm das hindernis: ziehe hindernis
    nimm hindernis: ziehe hindernis
    setze das hindernis: lege
    setze ein: einsetzen
    setze eine figur: einsetzen
    setze figur: einsetzen
    figur einsetzen: einsetzen
    aus dem haus: von haus
    korrigiere figur: korrigiere
    korrigiere die figur: korrigiere
    korrigiere meine figur: korrigiere mich
    von zu hause: von haus
    ins haus: nach haus
    nach hause: nach haus
    setze vor: lege vor
    setze hinter: lege hinter
    ich würfle eine: würfeln
no-such-hit = Das geht mit diesem Wurf nicht. Tippe züge für die Liste oder ziel für die passenden Würfe.
    .terse = geht nicht, siehe züge
which-hit = Dafür gibt es mehrere Züge. Tippe { OR($numbers) }.
    .terse = welcher? { OR($numbers) }

related-of-game =
    wirf werfen werfe wurf: würfeln
    ablegen stelle stellen blockiere: lege
    risiko bedrohung drohungen: gefahr
    auswahl möglichkeiten: züge
