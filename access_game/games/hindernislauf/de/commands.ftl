# Commands: their words, their help, and why they refuse.

title = Hindernislauf
menu-players = Wer spielt? Tippe zwei bis vier Namen mit Komma, etwa anna, ben, computer. Gegen den Computer geht es mit Enter.
    .terse = wer spielt? Namen oder Enter

word-roll = würfeln wf würfle würfel
word-enter = einsetzen setze
word-put = lege leg legen
word-ahead = voraus vo vor
word-behind = hinter
word-threats = gefahr gf
word-barricades = hindernisse hindernis
word-home = haus
word-me = mir mich ich
word-steps = schritte schritt felder
word-turn = runde spielzug
word-classic = klassisch

now-roll = Bring eine Figur ins Ziel auf i14. Tippe würfeln.
now-move = Wähle einen Zug mit seiner Nummer. Tippe züge, um sie noch einmal zu hören.
now-put = Wohin mit dem Hindernis? Tippe lege und ein Feld, oder einen Abstand wie lege 2 vor blau.
help-rules =
    Es gewinnt, wer zuerst eine Figur mit genauem Wurf ins Ziel bringt.
    Eingesetzt wird mit einer Sechs, nach klassischen Regeln mit jedem Wurf.
    Eine Figur zieht genau so weit wie gewürfelt, in jede Richtung, kehrt im Zug aber nicht um.
    Figuren darfst du überspringen. Landest du auf einer fremden, muss sie ins Haus.
    Hindernisse darfst du nicht überspringen. Triffst du eines genau, legst du es auf ein freies Feld oberhalb von Reihe 1.
help-turn =
    Wer dran ist, würfelt einmal und zieht dann eine Figur genau so viele Felder.
    Sie darf vorwärts, rückwärts oder seitwärts gehen, kehrt im Zug aber nicht um.
help-barricades =
    Keine Figur kommt über ein Hindernis hinweg. Triffst du eines genau, nimmst du es.
    Dann legst du es auf ein freies Feld oberhalb von Reihe 1, nur nicht ins Ziel.
help-hit = Landest du genau auf einer fremden Figur, muss sie ins Haus. Der Befehl schlage macht diesen Zug, etwa schlage blau.
help-home = Die Figuren beginnen im Haus und müssen dorthin zurück, wenn sie geschlagen werden. Eingesetzt wird mit einer Sechs, nach klassischen Regeln mit jedem Wurf.
help-roll = Würfelt und nennt deine Züge. Erst kommen die Treffer, dann die Züge, die am meisten bringen. Mit echtem Würfel tippst du die Augenzahl.
example-roll = würfeln
help-move = Macht einen Zug. Seine Nummer allein genügt, oder Start und Ende.
example-move = e5 g7
help-enter = Bringt eine Figur aus dem Haus aufs Brett.
example-enter = einsetzen c1
help-pass = Beendet deinen Zug, ohne eine Figur einzusetzen. Eine Figur auf dem Brett muss ziehen, wenn sie kann.
example-pass = passe
help-put = Legt das genommene Hindernis auf ein freies Feld oberhalb von Reihe 1. Du kannst auch Schritte vor oder hinter einer Farbe zählen, oder vor und hinter mir.
example-put = lege 2 vor blau
help-moves = Nennt noch einmal deinen Wurf und seine Züge.
example-moves = züge
help-ahead = Nennt den kürzesten Weg der vordersten Figur einer Farbe, oder von jedem Feld aus, bis zum nächsten Hindernis.
example-ahead = voraus blau
help-threats = Sagt, wer dich mit welchem Wurf schlagen kann. Mit einer Farbe gilt die Frage für diese Farbe.
example-threats = gefahr
help-where = Sagt, wo alles steht, oder eine Farbe, oder die Hindernisse.
example-where = wo hindernisse
help-target = Sagt, wie viele Schritte deine Figuren noch zum Ziel haben. Hinein geht es nur mit genauem Wurf.
example-target = ziel

## A line with a question mark

would-move = Damit würde deine Figur von { $origin } nach { $end } ziehen.
    .terse = würde { $origin } nach { $end } ziehen
would-enter = Damit würdest du eine Figur auf { $end } einsetzen.
    .terse = würde auf { $end } einsetzen
would-take = Sie würde dort das Hindernis nehmen.
    .terse = nähme Hindernis
would-hit = Sie würde dort { $colour } schlagen.
    .terse = würde { $colour } schlagen
would-win = Sie wäre im Ziel.
    .terse = wäre im Ziel
would-leave = Sie hätte dann noch { n-steps.accusative } bis zum Ziel.
    .terse = dann noch { $steps }
would-put = Damit würdest du das Hindernis auf { $square } legen.
    .terse = würde Hindernis auf { $square } legen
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
move-first = Du hast eine { $roll } und musst einen Zug wählen. Tippe züge für die Liste.
    .terse = Wurf { $roll }, wähle einen Zug
put-first = Erst muss das Hindernis liegen: Tippe lege und ein Feld.
    .terse = erst das Hindernis legen
must-move = Abgelehnt: Wer ziehen kann, muss ziehen. Tippe züge für die Liste.
    .terse = abgelehnt, du musst ziehen
no-such-move = { $moves ->
        [one] Es gibt nur Zug 1.
       *[other] Wähle einen Zug von 1 bis { $moves }.
    }
    .terse = wähle 1 bis { $moves }
which-move = Welcher Zug? Tippe eine Nummer bis { $moves }, oder Start und Ende.
    .terse = welcher Zug? 1 bis { $moves }
which-entry = Wo einsetzen? Tippe einsetzen und { OR($squares) }.
    .terse = wo einsetzen? { SPACED($squares) }
which-field = Welches Feld? Tippe lege und { OR($squares) }.
    .terse = wohin? { SPACED($squares) }
move-refused = Abgelehnt: { CAP($reason) }. Diese Figur kommt nach { OR($ends) }.
    .terse = abgelehnt, { $reason }, nur { SPACED($ends) }
move-refused-stuck = Abgelehnt: { CAP($reason) }. Tippe züge für das, was geht.
    .terse = abgelehnt, { $reason }
put-refused = Abgelehnt: { CAP($reason) }. Wohin damit?
    .terse = abgelehnt, { $reason }, wohin?
why-none-at-home = du hast keine Figur im Haus
    .terse = Haus leer
why-needs-six = zum Einsetzen brauchst du eine Sechs
    .terse = nur mit Sechs
why-cannot-enter = mit einer { $roll } kommt keine Figur herein
    .terse = kein Einsetzen
why-not-your-pawn = auf { $square } steht keine Figur von dir
    .terse = nicht deine auf { $square }
why-own-pawn = auf { $square } steht deine eigene Figur
    .terse = eigene Figur { $square }
why-barricade-between = ein Hindernis liegt im Weg
    .terse = Hindernis im Weg
why-wrong-count = eine { $roll } führt nicht nach { $square }
    .terse = mit { $roll } nicht nach { $square }
why-no-field = { $square } ist kein Feld
    .terse = kein Feld { $square }
why-bottom-row = Reihe 1 bleibt frei
    .terse = nicht Reihe 1
why-goal = das Ziel bleibt frei
    .terse = Ziel bleibt frei
why-barricade-there = auf { $square } liegt schon ein Hindernis
    .terse = Hindernis { $square }
why-pawn-there = auf { $square } steht { $colour }
    .terse = { $colour } auf { $square }
why-no-way = im Abstand { $steps } von { $square } gibt es dort kein Feld
    .terse = kein solches Feld

## Setting up

position-colours = Alle brauchen eine eigene Farbe: { OR($colours) }.
position-pawns = { $colour } muss nach diesen Regeln 1 bis { $most } Figuren haben, nicht { $count }.
position-pawn-astray = Eine Figur kann nicht auf { $square } beginnen; nenne ein anderes Feld als das Ziel, oder home.
position-two-pawns = Auf { $square } können nicht zwei Figuren stehen.
position-barricades = Das Spiel hat nur { $most } Hindernisse, nicht { $count }.
position-barricade = Auf { $square } kann kein Hindernis liegen, denn { $reason }.
position-seats = Die Stellung hat { $sides } Farben, also nenne { $sides } Namen, nicht { $count }.

word-hit = schlage schlag schlagen
phrases-of-game =
    ich würfle: würfeln
    nimm das hindernis: ziehe hindernis
    nimm hindernis: ziehe hindernis
    setze das hindernis: lege
    setze ein: einsetzen
    setze vor: lege vor
    setze hinter: lege hinter
    ich würfle eine: würfeln
no-such-hit = Das geht mit diesem Wurf nicht. Tippe züge für die Liste.
    .terse = geht nicht, siehe züge
which-hit = Dafür gibt es mehrere Züge. Tippe { OR($numbers) }.
    .terse = welcher? { OR($numbers) }

related-of-game =
    wirf werfen werfe wurf: würfeln
    ablegen stelle stellen blockiere: lege
    risiko bedrohung drohungen: gefahr
    auswahl möglichkeiten: züge
