# The legend of the tactile board. A sign is shown, and named for those who listen.

sign-explained = { $sign } { $meaning }: { $name }.
    .terse = { $sign } { $meaning }, { $name }
    .speech = { CAP($meaning) }: { $name }.
sign-dots = { COUNT($dots) ->
        [1] Punkt
       *[other] Punkte
    } { SPACED($dots) }
sign-letter = Buchstabe { $letter }
sign-full-stop = Punkt
sign-hash = Raute
sign-caret = Zirkumflex
sign-underscore = Unterstrich
sign-equals = Gleichheitszeichen
sign-plus = Plus
sign-bar = senkrechter Strich
sign-slash = Schrägstrich
sign-backslash = Backslash

# Grün and Gelb begin alike, so Gelb has the e of its abbreviation ge.
letter-red = r
letter-green = g
letter-blue = b
letter-yellow = e
letter-silver = s
letter-target = z

sign-rows = Eine Reihe beginnt mit ihrer Nummer und läuft von West nach Ost.
    .terse = Reihe: Nummer, dann West nach Ost
sign-digits = Die Nummern der Reihen sind tiefgestellt und haben kein Zahlzeichen: { $digits } ist die 12.
    .terse = { $digits } Reihe 12, tiefgestellte Ziffern
    .speech = Die Nummern der Reihen sind tiefgestellt und haben kein Zahlzeichen.
sign-columns = Eine Spalte beginnt mit ihrem Buchstaben und läuft von Süd nach Nord.
    .terse = Spalte: Buchstabe, dann Süd nach Nord
sign-columns-turned = In einer Spalte liegt Westen oben und Osten unten: Aus Nord wird West, aus Süd wird Ost.
    .terse = in Spalten: oben West, unten Ost
