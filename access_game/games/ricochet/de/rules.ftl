# The rules in words, for the menu and a rematch. evening.ftl of the shared catalogues explains them.

rule-words-of-game =
    barrieren, barriere: barriers
    silber, silberner roboter, silbernem roboter, silbernen roboter, fünfter roboter: silver
    wettlauf, wettrennen, rennen: race
    geradeaus: straight
    abbiegen, abbiegeregel: straight off
    probebrett: no-scratch off
    alle chips: chips all
    brett: board
    neues brett, neuem brett, neuen brett, anderes brett, anderem brett: board new
    gleichstand: ties
    weniger chips, gleichstand weniger chips: ties fewer-chips
    gleichstand früher: ties earlier
    züge, zügen, länge: moves
    leicht: moves easy
    mittel: moves medium
    schwer: moves hard
    blockern: blockers
    ohne blocker, keine blocker, kein blocker: no-blockers
    rätsel: puzzle
    thema allein: puzzle solo
    thema blocker: puzzle blocker
    thema kette: puzzle chain
    thema zweimal: puzzle twice
    thema barrieren: puzzle barriers
    blick, blickweite: glance
    vorsprung: head-start
    tipps: hints
    tipps aus, keine tipps, ohne tipps: hints off
    tipps an, mit tipps: hints on
    zeigezeit, zeit fürs zeigen: proof-timer
rules-offered = Barrieren, Silber, Wettlauf, geradeaus, Chips 3, Sanduhr 90, Züge 4-6, Blocker, ohne Probebrett, Gleichstand weniger Chips, Blick 3, Vorsprung Anna 90, Tipps aus, Zeigezeit 60, Rätsel, neues Brett, Standard
rule-barriers = Barrieren
rule-silver = Silber
rule-race = Wettlauf
rule-straight = geradeaus
rule-no-scratch = ohne Probebrett
rule-blockers = Blocker
rule-no-blockers = ohne Blocker
rule-puzzle = { $value ->
        [solo] Thema allein
        [blocker] Thema Blocker
        [chain] Thema Kette
        [twice] Thema zweimal
        [barriers] Thema Barrieren
       *[other] Rätsel
    }
rule-board = Brett { $value }
rule-chips = Chips { $value ->
        [all] alle
       *[other] { $value }
    }
rule-moves = Züge { $value }
rule-glance = Blick { $value }
rule-head-start = Vorsprung { $value }
rule-hints = Tipps { $value ->
        [off] aus
       *[other] { $value }
    }
rule-proof-timer = Zeigezeit { $value }
rule-ties = Gleichstand { $value ->
        [fewer-chips] weniger Chips
        [earlier] früher
       *[other] { $value }
    }
menu-race = Spielt ihr einen Wettlauf, bei dem Computer bieten, ohne zu warten? Tippe ja oder drücke Enter für nein.
    .terse = Wettlauf? ja oder Enter für nein

rematch-same-board = Das Brett bleibt, die Roboter werden neu aufgestellt.
    .terse = Brett bleibt, Roboter neu aufgestellt
rematch-new-board = Ein neues Brett.
    .terse = neues Brett
