# Die Lektionen, die Regeln in Teilen und der Rundgang.

menu-puzzle = Rätsel auf deiner Stufe
menu-daily = Das Tagesrätsel

lesson-squares = Felder
teach-corner = Das Brett hat 16 mal 16 Felder. Die Spalten reichen von a im Westen bis p im Osten, die Reihen von eins im Süden bis 16 im Norden. Nenne ein Feld, und du erfährst, was dort ist.
task-corner = Tippe a1.
teach-far-corner = Das ist die Ecke im Südwesten. Im Nordosten liegt p16.
task-far-corner = Tippe p16.
teach-where = Auf dem Brett stehen vier Roboter, jeder in seiner Farbe.
task-where = Tippe wo.
teach-north-of-red = Rot steht in Spalte d, Reihe 12.
task-north-of-red = Frag nach dem Feld direkt nördlich von d12.
nudge-same-column = Nach Norden bleibt der Buchstabe gleich, das Feld beginnt also mit d.
nudge-row-above = Im Norden liegt die nächsthöhere Zahl. Tippe d13.
learnt-squares = Richtig. Nord und Süd ändern die Zahl, Ost und West den Buchstaben.

lesson-scanning = Schauen
teach-target = In jeder Runde soll ein Roboter ein bestimmtes Feld erreichen: das Ziel.
task-target = Tippe ziel.
teach-scan-red = Ein Roboter hat keine Bremse. Er gleitet, bis ihn eine Mauer oder ein anderer Roboter stoppt. Rot steht jetzt auf d8. Schau nach, wo er in jeder Richtung anhalten würde.
task-scan-red = Tippe schau rot.
teach-scan-square = Nach Süden käme Rot bis d3. Von dort kannst du weiterschauen, bevor du ziehst.
task-scan-square = Tippe schau d3.
learnt-scanning = Von d3 geht es nach Osten bis f3, ins Ziel. Du hast einen Weg gefunden, ohne zu ziehen.

lesson-sliding = Gleiten
teach-slide-north = Rot steht auf d8, sein Ziel ist f3. Zum Ziehen nennst du eine Farbe und eine Richtung. Das sind nur Probezüge, es kann also nichts schiefgehen.
task-slide-north = Tippe rot nord.
teach-undo = Schon nach einem Feld kam eine Mauer. Das hilft nicht weiter, also nimm den Zug zurück.
task-undo = Tippe zurück.
teach-solve-first = Nimm jetzt den Weg, den du beim Schauen gefunden hast: erst nach Süden, dann nach Osten.
task-solve-first = Bring Rot in zwei Zügen nach f3.
teach-first-proof = Gelöst. Damit die Probezüge zählen, musst du sie zeigen.
task-first-proof = Tippe zeige.
task-prove = Tippe zeige.
learnt-sliding = Du hast dein erstes Rätsel gelöst.
nudge-undo = Dieser Zug ist gerade nicht dran. { $moves ->
        [one] Tippe zurück.
       *[other] Tippe zurück { $moves }.
    }
nudge-lost = Es geht in { n-moves.dative }. Tippe anfang, um neu zu beginnen, oder lass dir mit dem Befehl tipp helfen.
nudge-imagined = Ein gedachter Roboter zählt nicht. Tippe anfang und zieh ihn wirklich dorthin.
nudge-bid = Ein Gebot legt dich auf genau diese Zahl fest. Finde also zuerst die Züge.
nudge-chip-gone = Damit hast du auf den Chip verzichtet.
nudge-outbid = Der Computer hat den Chip geholt. Wer am niedrigsten bietet, zeigt zuerst, und die Zahl der Züge muss genau stimmen.

lesson-turning = Abbiegen
teach-straight = Rot steht auf d3, in derselben Reihe wie sein Ziel f3. Das sieht nach einem einzigen Zug aus.
task-straight = Tippe rot ost.
teach-solve-turn = Ein Roboter muss unterwegs mindestens einmal abbiegen. Rot muss also erst nach Norden, zurück nach Süden und dann nach Osten.
task-solve-turn = Bring Rot in drei Zügen nach f3.
learnt-turning = Gut gemacht. Du kannst auch mehrere Züge in eine Zeile schreiben, etwa rot nord süd ost.

lesson-backwards = Rückwärts denken
teach-into = Rot steht auf a6. Geübte Spieler fangen beim Ziel an und fragen, wie ein Roboter dort hineinkommt.
task-into = Tippe hinein.
teach-into-again = Rot kann von Westen kommen, durch Reihe 3. Dank einer Seitenmauer kann er auf d3 anhalten. Wie kommt er also nach d3?
task-into-again = Tippe hinein d3.
teach-solve-backwards = Er kommt von Norden und kann dank einer Seitenmauer auf d6 einbiegen. Und d6 liegt in der Reihe von Rot.
task-solve-backwards = Bring Rot über d6 und d3 nach f3.
learnt-backwards = Das ist der wichtigste Kniff: Arbeite dich mit dem Befehl hinein Schritt für Schritt zurück, bis du auf deinen Roboter triffst.

lesson-blockers = Blocker
teach-overshoot = Rot steht auf b1. Von f1 käme er nach Norden ins Ziel f3. Aber kann er auf f1 anhalten?
task-overshoot = Tippe rot ost.
teach-reset = Er ist ein Feld zu weit gerutscht. Nimm alle Probezüge zurück.
task-reset = Tippe anfang.
teach-block = Jeder Roboter darf ziehen, und einer auf g1 würde Rot auf f1 stoppen. Blau steht auf g11, in derselben Spalte.
task-block = Bring Blau nach g1.
teach-solve-blocked = Blau ist jetzt ein Blocker. Auch sein Zug zählt.
task-solve-blocked = Bring Rot über f1 nach f3.
learnt-blockers = Gut. Wo keine Mauer bremst, kann es ein anderer Roboter tun.

lesson-barriers = Barrieren
teach-barrier = Manche Bretter haben farbige Barrieren, die wie ein Spiegel schräg auf einem Feld stehen. Rot steht auf c1, Grün auf d3, das Ziel ist f3.
task-barrier = Tippe c3.
teach-own-colour = Durch eine Barriere seiner eigenen Farbe gleitet ein Roboter geradeaus hindurch.
task-own-colour = Tippe grün west.
teach-solve-barrier = Alle anderen prallen ab. Wer nach Norden gleitet, den lenkt eine steigende Barriere noch im selben Zug nach Osten. Das zählt als Abbiegen.
task-solve-barrier = Bring Rot mit einem weiteren Zug nach f3.
learnt-barriers = Geschafft. Eine fallende Barriere hätte Rot nach Westen gelenkt.

lesson-bidding = Bieten
teach-solve-bidding = Jetzt spielst du gegen den Computer. Alle suchen für sich einen Weg, und wer den kürzesten findet, holt den Chip. Rot steht auf b6, das Ziel ist f3.
task-solve-bidding = Bring Rot in möglichst wenigen Zügen nach f3.
teach-bid = Mit einem Gebot sagst du allen, wie viele Züge du brauchst. Das erste Gebot startet die Sanduhr, meist eine Minute. So lange dürfen die anderen unterbieten.
task-bid = Tippe biete.
teach-win-bid = Wer am niedrigsten bietet, zeigt zuerst. Bei Gleichstand zählt das frühere Gebot. Du musst in genau so vielen Zügen ankommen.
task-win-bid = Tippe zeige.
learnt-bidding = Der Chip gehört dir, und du kennst das ganze Spiel.

lesson-method = Die Methode
teach-method-into = Eine Methode hilft bei vielen Rätseln: hinein, reichweite, kreuzungen und dann ein Blocker. Rot steht auf d14, das Ziel ist f3. Fang hinten an, bei den Bahnen ins Ziel.
task-method-into = Tippe hinein.
teach-method-reach = Die Bahnen sind Reihe 3 und Spalte f. Schau jetzt vom Start aus: Wo kann Rot in höchstens zwei Zügen halten?
task-method-reach = Tippe reichweite.
teach-method-crossings = Keines dieser Felder liegt auf einer Bahn. Aber vielleicht kreuzt Rot eine, und ein Blocker könnte ihn dort stoppen.
task-method-crossings = Tippe kreuzungen.
teach-method-who = Jede Zeile nennt ein Feld für einen Blocker. Frag Feld für Feld, wer dorthin kommt. Das letzte ist g1.
task-method-who = Tippe wer g1.
teach-method-block = Blau kommt mit einem Zug dorthin. Der Blocker zieht zuerst.
task-method-block = Bring Blau nach g1.
teach-solve-method = Jetzt nimmt Rot den Weg, den kreuzungen genannt hat: nach Westen, Süden, Osten und dann nach Norden.
task-solve-method = Bring Rot über f1 nach f3.
learnt-method = Das ist die Methode. Hilft keine Kreuzung, frag mit hinein nach einem Feld mit Seitenmauer. Oder probiere einen Zug und stelle von dort dieselben Fragen.

rules-aim =
    Worum es geht: Ein Chip nennt einen Roboter und ein Zielfeld. Finde einen kurzen Weg dorthin.
    Ein Roboter gleitet nach Norden, Osten, Süden oder Westen, bis ihn eine Mauer oder ein anderer Roboter stoppt. Das ist ein Zug.
rules-turn =
    Der Weg: Jeder Roboter darf ziehen, etwa als Blocker, und alle Züge zählen.
    Wer ins Ziel will, muss mindestens einmal abbiegen. In den Wirbel darf jeder Roboter.
rules-round =
    Das Bieten: Probiere Züge für dich aus und biete dann ihre Zahl. Das erste Gebot startet die Sanduhr.
    Solange sie läuft, dürfen alle bieten. Du darfst dein Gebot senken, aber nie erhöhen.
rules-end =
    Das Zeigen: Wer am niedrigsten geboten hat, zeigt die Züge und holt den Chip, wenn ihre Zahl genau stimmt. Sonst ist das nächste Gebot dran.
    Zu zweit spielt man bis 8 Chips, zu dritt bis 6, zu viert bis 5. Sonst geht es um alle 17.

tour-whole =
    Das Brett ist ein Quadrat aus 16 mal 16 Feldern, mit einem Rand ringsum.
    Die Spalten reichen von a im Westen bis p im Osten, die Reihen von eins im Süden bis 16 im Norden.
    Ein fester Block bedeckt die vier Felder in der Mitte, h8 bis i9.
tour-walls = Vom Rand ragen kurze Mauern herein. An ihnen biegt man am leichtesten nach innen ab.
tour-north-edge = Nordrand: { $walls }.
tour-east-edge = Ostrand: { $walls }.
tour-south-edge = Südrand: { $walls }.
tour-west-edge = Westrand: { $walls }.
tour-north-west = Die Ziele im Nordwesten:
tour-north-east = Die Ziele im Nordosten:
tour-south-east = Die Ziele im Südosten:
tour-south-west = Die Ziele im Südwesten:
tour-target = { CAP($chip) } { $square }, { $walls }.
tour-now = Diese Runde:
