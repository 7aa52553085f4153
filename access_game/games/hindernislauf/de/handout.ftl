# The handout. The first line of a section is its heading.
# Without liblouis, swell paper can spell no signs but the full stop, comma, colon and hyphen.

handout-pawn = { FORM($colour, "die") } Figur
handout-aim =
    Worum es geht
    Zwei bis vier Personen laufen mit ihren Figuren um die Wette. Das Ziel liegt auf { $goal }, von jedem Startfeld sind es { $steps } Felder bis dorthin. Unterwegs schlagt ihr einander und legt euch Hindernisse in den Weg.
    Ihr könnt nach den Regeln von Hindernislauf spielen oder nach den klassischen Regeln von Malefiz. Sie unterscheiden sich nur in der Zahl der Figuren und beim Einsetzen. Einigt euch vor der Partie.
handout-board = Die Wege
handout-setting-up =
    Vorbereitung
    Ihr braucht das Brett, einen Würfel, 11 Hindernisse und Figuren in vier Farben: Rot, Grün, Gelb und Blau. Zu zweit nehmt ihr Rot und Blau.
    Bei Hindernislauf hat jede Farbe vier Figuren, nach den klassischen Regeln fünf. Am Anfang stehen alle im Haus, also neben dem Brett.
    Legt die Hindernisse auf { AND($squares) }.
handout-beginning =
    Wer beginnt
    Alle würfeln einmal, die höchste Zahl beginnt. Haben mehrere die höchste Zahl, würfeln nur sie noch einmal. Mit diesen Würfen wird nicht gezogen.
    Danach geht es reihum, in der Reihenfolge Rot, Grün, Gelb, Blau.
handout-moving =
    Ein Zug
    Du würfelst einmal, auch eine Sechs bringt keinen zweiten Wurf. Dann ziehst du eine deiner Figuren oder setzt eine aus dem Haus ein.
    Eine Figur zieht auf den Wegen genau so viele Felder, wie du gewürfelt hast: vorwärts, rückwärts, seitwärts und auch um die Ecke. Mitten im Zug darf sie nicht umkehren.
    Eigene und fremde Figuren darf sie überspringen, deren Felder zählen mit. Über ein Hindernis kommt sie nicht hinweg, und auf einer Figur der eigenen Farbe darf sie nicht landen.
    Kann eine deiner Figuren auf dem Brett ziehen, darfst du nicht passen. Notfalls musst du rückwärts ziehen. Ist gar kein Zug möglich, verfällt dein Wurf.
    Führen zwei Wege zum selben Feld, ist das derselbe Zug.
handout-entering =
    Einsetzen nach den Regeln von Hindernislauf
    Eine Figur kommt nur mit einer Sechs aus dem Haus. Stell sie auf eines der Startfelder { OR($squares) }, sofern dort keine eigene Figur steht. Die Sechs ist damit verbraucht.
    Steht dort eine fremde Figur, schlägst du sie.
    Einsetzen musst du nie. Hast du keinen anderen Zug, darfst du auch passen.
handout-start = { $colour } auf { $square }
handout-entering-classic =
    Einsetzen nach den klassischen Regeln
    Eine Figur kommt mit jedem Wurf aus dem Haus. Das eigene Startfeld zählt als erstes Feld, von dort zieht sie mit den übrigen Augen weiter.
    Jede Farbe hat ihr Startfeld: { AND($starts) }.
    Hast du keinen anderen Zug, musst du einsetzen.
handout-hitting =
    Schlagen
    Endet dein Zug genau auf einer fremden Figur, ist sie geschlagen. Sie kommt zurück ins Haus und muss neu eingesetzt werden. Sichere Felder gibt es nicht.
handout-barricades =
    Hindernisse
    Endet dein Zug genau auf einem Hindernis, nimmst du es und stellst deine Figur auf sein Feld. Das Hindernis musst du sofort wieder auf ein freies Feld legen.
    Erlaubt ist jedes freie Feld, auch das, von dem deine Figur gerade kommt. Verboten sind nur die unterste Reihe und das Ziel.
handout-winning =
    Spielende
    Es gewinnt, wer zuerst eine Figur ins Ziel auf { $goal } bringt. Der Wurf muss dafür genau passen: Mit einer zu hohen Zahl kommst du nicht hinein, und zurückgezählt wird nicht.
handout-house-rules =
    Hausregeln, wenn alle einverstanden sind
    Drei Versuche: Wer bei Hindernislauf keine Figur auf dem Brett hat, darf bis zu dreimal würfeln, um eine Sechs zu bekommen.
    Sechs nochmal: Nach einer Sechs würfelst du noch einmal, auch wenn du gepasst hast oder nicht ziehen konntest.
    Kurze Partie: Alle spielen mit weniger Figuren.
