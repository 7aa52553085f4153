# Die Lektionen für Fortgeschrittene.

lesson-shielding = Eine Figur schützen
teach-shield-threats = Deine vorderste Figur auf j11 ist weit gekommen. Wird sie geschlagen, muss sie zurück ins Haus. Deine zweite steht auf a2. Blau hat Figuren auf g9 und k9.
task-shield-threats = Tippe gefahr.
teach-roll-one = Beide können sie schlagen. Du kannst weglaufen oder ein Hindernis dazwischenlegen, denn das überspringt niemand.
task-roll-one = Tippe würfeln.
teach-shield-move = Mit einem Fragezeichen hinter der Nummer erfährst du, was ein Zug bewirken würde.
task-shield-move = Tippe die Nummer des Zuges, mit dem du deine vorderste Figur sichern kannst.
nudge-shield-move = Ein Schritt bringt sie nicht außer Reichweite. Aber ein Hindernis kann jede deiner Figuren holen.
teach-shield-put = Du hast ein Hindernis gegen zwei Figuren. Wähle eine Nummer, oder tippe lege und ein freies Feld.
task-shield-put = Lege es so, dass keine der blauen Figuren nach j11 kommt.
nudge-shield-put = Beide müssen über i9, i10 und i11. Tippe lege und eines dieser Felder.
nudge-no-shield = Blau kann dich auf { $square } weiter schlagen, mit einer { OR($rolls) } von { $origin } aus. Zum Weglaufen ist ein Schritt zu wenig, also hol dir ein Hindernis.
nudge-still-open = Blau kann dich auf { $square } weiter schlagen, mit einer { OR($rolls) } von { $origin } aus. Wähle ein Feld, über das beide blauen Figuren müssen.
learnt-shielding = Deine Figur ist sicher, und der Schutz liegt hinter ihr, wo er sie nicht stört. Er hält, bis Blau darauf landet. Nutze die Zeit, um davonzuziehen.

lesson-placing = Ein Hindernis legen
teach-ways-of-blue = Ein Hindernis nützt nichts, wenn man es umgehen kann. Deine Figur steht auf e5. Blau steht auf i5, von dort sind der Westweg und der Ostweg gleich lang. Sieh nach, was auf jedem liegt.
task-ways-of-blue = Tippe voraus blau.
teach-roll-to-take = Noch hat jeder Weg zwei Hindernisse. Versetzt du eines, nimmt Blau den Weg mit weniger. Merk dir, wo sie liegen.
task-roll-to-take = Tippe würfeln.
teach-place-move = Die Drei reicht bis zum Hindernis auf f7.
task-place-move = Tippe die Nummer des Zuges, der das Hindernis nimmt.
nudge-place-move = Zieh von e5 nach f7.
nudge-missed-barricade = Mit diesem Zug landest du nicht auf dem Hindernis auf { $square }.
teach-place-put = Ein guter Platz erfüllt zwei Bedingungen: Blau kann ihn nicht umgehen, und du musst selbst nicht daran vorbei. Du kannst weiter mit voraus blau fragen, und mit voraus nach deinem eigenen Weg.
task-place-put = Lege es so, dass es Blau aufhält, dich aber nicht.
nudge-place-put = Den Westweg sperrt schon das Hindernis auf g7. Der Ostweg über j5, m5 und k7 ist frei bis i9, wo er auf deinen trifft.
nudge-way-round = Das stört Blau nicht, denn der Ostweg über m5 und k7 bleibt frei. Sperre den Weg, der noch offen ist.
nudge-own-way = Über dieses Feld musst du selbst. Wähle eines auf dem offenen Weg von Blau, bevor er auf i9 in deinen mündet.
learnt-placing = Jetzt sind beide Wege von Blau gesperrt, und deiner ist nicht schlechter geworden. Frag vor dem Legen erst nach den Wegen der anderen, dann nach deinem.

lesson-exact-finish = Genau ins Ziel
teach-winning-rolls = Kurz vor dem Ziel zählt, wie viele verschiedene Würfe gewinnen. Deine Figuren stehen auf k13, b13 und q12, und vor ihnen liegt kein Hindernis mehr.
task-winning-rolls = Tippe ziel.
teach-roll-five = Nur die Drei gewinnt, also einer von sechs Würfen. Näher am Ziel wäre die Chance nicht größer.
task-roll-five = Tippe würfeln.
teach-second-roll = Die Fünf gewinnt nicht, und ziehen musst du trotzdem. Zwei Züge bringen je fünf Schritte, sind aber nicht gleich gut. Rechne aus, wie weit jede Figur danach vom Ziel entfernt wäre.
task-second-roll = Tippe die Nummer des Zuges, nach dem zwei verschiedene Würfe gewinnen.
nudge-second-roll = Lass die Figur auf k13 stehen, sie gewinnt mit einer Drei. Von b13 sind es 8 Schritte, von q12 sind es 10. Zieh jeweils fünf ab.
nudge-same-roll = Von g13 brauchst du eine Drei, genau wie von k13. Es gewinnt also weiter nur ein Wurf.
nudge-leader-moved = Damit hast du die Drei von k13 aufgegeben. Eine Figur, die mit einem Wurf ins Ziel kommt, sollte warten, während eine andere zieht.
nudge-still-far = Diese Figur ist jetzt mehr als einen Wurf vom Ziel entfernt. Es gewinnt also weiter nur die Drei.
learnt-exact-finish = Jetzt gewinnen die Drei und die Fünf, deine Chance hat sich verdoppelt. Behalte außerdem eine Figur in Reserve auf dem Brett: Sie verbraucht die unpassenden Würfe, damit die anderen warten können.
