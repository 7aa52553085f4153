# Die Lektionen, die Regeln in Teilen und der Rundgang.

lesson-board = Das Brett
teach-start-field = Hindernislauf ist ein Wettlauf durch ein Netz von Wegen, vom Start im Süden zum Ziel im Norden. Die Spalten reichen von a im Westen bis q im Osten, die Reihen von eins bis hinauf zu 14. Nenne ein Feld, und du erfährst, was dort ist.
task-start-field = Tippe c1.
teach-row = Das ist eines von vier Startfeldern. Die ungeraden Reihen sind Wege von West nach Ost, dazwischen führen kurze Aufgänge nach oben.
task-row = Tippe reihe 3.
teach-ahead = Ein Hindernis versperrt den Weg. Von jedem Feld aus kannst du fragen, wie es bis zum nächsten Hindernis weitergeht.
task-ahead = Tippe voraus c1.
teach-goal = Weiter im Norden laufen die Wege zu einem zusammen, trennen sich noch einmal und treffen sich unter dem Ziel.
task-goal = Tippe i14.
learnt-board = Von jedem Startfeld sind es 39 Schritte bis ins Ziel. Das ganze Brett beschreibt dir der Befehl rundgang.
nudge-only-look = In dieser Lektion siehst du dich nur um.

lesson-entering = Einsetzen
teach-roll-six = Du spielst Rot, und deine vier Figuren sind noch im Haus. Zum Einsetzen brauchst du eine Sechs. In diesen Lektionen meint es der Würfel gut mit dir.
task-roll-six = Tippe würfeln.
teach-enter = Du darfst auf jedem der vier Startfelder einsetzen.
task-enter = Tippe einsetzen c1.
learnt-entering = Deine Figur ist im Rennen. In einer richtigen Partie würfelst du nur beim ersten Mal selbst, danach würfelt das Spiel für dich.
nudge-enter = Passen ist erlaubt, aber im Haus gewinnt keine Figur.

lesson-moving = Ziehen
teach-roll-three = Deine Figur steht auf g5. Sie zieht genau so weit, wie du würfelst, in beliebiger Richtung. Nur umkehren darf sie mitten im Zug nicht.
task-roll-three = Tippe würfeln.
teach-forwards = Die Züge sind nummeriert. Vorn steht, was schlägt oder ein Hindernis nimmt, dann das, was dich am weitesten bringt. Jeder nennt die Figur, ihr neues Feld, den Gewinn und die Gefahr. Mit einem Fragezeichen hinter der Nummer fragst du nur, was der Zug bewirken würde.
task-forwards = Tippe die Nummer eines Zuges, der dich näher ans Ziel bringt.
learnt-moving = Gut. Wenn du unsicher bist, nennt dir der Befehl tipp den besten Zug und den Grund dafür.
nudge-forwards = Dieser Zug hat dich vom Ziel weggeführt. Achte auf das Wort näher.

lesson-barricades = Hindernisse
teach-look-ahead = Deine Figur steht auf e5, Blau auf m5. Figuren darfst du überspringen, Hindernisse nie.
task-look-ahead = Tippe voraus.
teach-roll-four = An einem Hindernis kommst du nur vorbei, wenn du genau darauf landest.
task-roll-four = Tippe würfeln.
teach-take = Die Vier reicht bis g7.
task-take = Tippe die Nummer des Zuges, der das Hindernis nimmt.
teach-put = Du darfst es auf jedes freie Feld oberhalb der untersten Reihe legen. Am meisten stört es direkt vor einer fremden Figur.
task-put = Tippe die Nummer des Platzes direkt vor Blau.
learnt-barricades = Jetzt muss Blau genau auf dem Hindernis landen. Du kannst auch jedes andere freie Feld nennen, etwa mit lege m7 oder lege 2 vor blau.
nudge-take-barricade = Mit diesem Zug landest du nicht auf dem Hindernis auf g7.
nudge-block-blue = Dort hält es Blau nicht auf, oder es liegt auch dir im Weg.

lesson-captures = Schlagen
teach-threats = Deine Figur steht auf e5, Blau auf h5. Wer geschlagen wird, muss zurück ins Haus und braucht wieder eine Sechs. Frag, wer dich schlagen kann.
task-threats = Tippe gefahr.
teach-roll-to-hit = Aber du bist dran, und dieselbe Zahl hilft auch dir.
task-roll-to-hit = Tippe würfeln.
teach-hit = Züge, die schlagen, stehen in der Liste immer vorn.
task-hit = Tippe die Nummer des Zuges, der Blau schlägt.
learnt-captures = Blau fängt von vorn an. Das Spiel warnt dich, sobald eine deiner Figuren geschlagen werden kann.
nudge-hit = Blau steht noch auf h5 und könnte jetzt dich schlagen.

lesson-finish = Der Zieleinlauf
teach-distance = Deine Figur steht auf k13, kurz vor dem Ziel. Wer zuerst eine Figur dorthin bringt, gewinnt die Partie.
task-distance = Tippe ziel.
teach-roll-to-win = Der Wurf muss genau passen. Mit jeder anderen Zahl musst du woandershin ziehen.
task-roll-to-win = Tippe würfeln.
teach-win = Das passt.
task-win = Tippe die Nummer des Zuges, der ins Ziel führt.
learnt-finish = Du hast dein erstes Rennen gewonnen.
nudge-goal = Dieser Zug führt nicht ins Ziel auf i14.

rules-aim =
    Worum es geht: Zwei bis vier Personen laufen um die Wette, vom Süden zum Ziel im Norden.
    Wer zuerst eine Figur ins Ziel bringt, gewinnt. Der Wurf muss dafür genau passen. Es beginnt, wer am Anfang die höchste Zahl würfelt.
rules-entering =
    Das Einsetzen: Mit einer Sechs kommt eine Figur aus dem Haus auf eines der vier Startfelder. Der Wurf ist damit verbraucht.
    Einsetzen musst du nie.
rules-entering-classic =
    Das Einsetzen: Eine Figur kommt mit jedem Wurf aus dem Haus, dein eigenes Startfeld ist ihr erster Schritt.
    Hast du keinen anderen Zug, musst du einsetzen.
rules-moving =
    Das Ziehen: Eine Figur zieht genau so weit wie gewürfelt, in beliebiger Richtung, aber ohne umzukehren.
    Figuren darf sie überspringen, Hindernisse nicht, und auf einer Figur der eigenen Farbe darf sie nicht landen. Kann eine Figur auf dem Brett ziehen, musst du ziehen.
rules-hitting =
    Das Schlagen: Landest du auf einer fremden Figur, muss sie zurück ins Haus.
    Landest du auf einem Hindernis, nimmst du es und legst es auf ein freies Feld, nur nicht in die unterste Reihe oder ins Ziel.

tour-whole =
    Das Brett ist ein Wegenetz aus 112 Feldern, breit im Süden und schmal in der Mitte.
    Die Spalten reichen von a im Westen bis q im Osten, die Reihen von eins im Süden bis 14 im Norden.
    Die ungeraden Reihen sind Wege von West nach Ost. In den geraden liegen nur die einzelnen Felder der Aufgänge.
tour-bottom =
    Die unterste Reihe reicht von a1 bis q1, mit den Startfeldern c1, g1, k1 und o1.
    Fünf Aufgänge führen hinauf, in den Spalten a, e, i, m und q. Anfangs endet jeder an einem Hindernis in Reihe 3.
    Von dort führen vier Aufgänge weiter, in den Spalten c, g, k und o.
tour-middle =
    Reihe 5 reicht von c5 bis o5 und hat zwei Aufgänge, in den Spalten e und m.
    Reihe 7 reicht von e7 bis m7. Ihre Aufgänge beginnen auf g7 und k7, wo anfangs Hindernisse liegen.
    Reihe 9 reicht von g9 bis k9. Alle müssen über i9, i10 und i11. Dort liegen anfangs drei Hindernisse hintereinander.
tour-top =
    Die Reihen 11 und 13 gehen über die ganze Breite und sind nur an den Enden verbunden, über a12 und q12.
    Du läufst also im Westen oder im Osten außen herum. Von i11 bis i13 sind es 18 Schritte.
    Auf i13 liegt anfangs das letzte Hindernis. Gleich nördlich davon liegt das Ziel, i14.
