# A model-written translation of the English core.ftl.

pawn-red = Fuchs
pawn-blue = Hase
pawn-purple = Bär
pawn-green = Frosch
level-easy-name = Pip
level-medium-name = Nibs
level-hard-name = Rocco
level-expert-name = Olivia
name-given = { $name }
name-colour =
    { $colour ->
        [red] (rot)
        [blue] (blau)
        [purple] (lila)
       *[green] (grün)
    }

label-pawn-here = { $who } steht hier
label-in-turn = ist dran
turn-of = { $who } ist dran.
prompt-far = { $who } ist dran, in der Ferne. Schick den Link!
prompt-awaited = Wir warten auf { $who }, weit weg.
event-undone = { $who } nimmt den Zug zurück.

review-score =
    { $score ->
        [one] Du hast { $score } Punkt geholt.
       *[other] Du hast { $score } Punkte geholt.
    }
review-turns =
    { $turns ->
        [one] Du hast { $turns } Zug gespielt, bis ganz zum Schluss.
       *[other] Du hast { $turns } Züge gespielt, bis ganz zum Schluss.
    }

play-ask =
    { $count ->
        [one] Deine Wahl (1, oder ? für den ganzen Spieltisch):
       *[other] Deine Wahl (1 bis { $count }, oder ? für den ganzen Spieltisch):
    }
play-not-a-choice =
    { $count ->
        [one] Bitte gib 1 ein und drücke Enter.
       *[other] Bitte gib eine Zahl von 1 bis { $count } ein und drücke Enter.
    }
play-saved = Das Spiel ist gespeichert. Weiter geht es mit: burrow play --resume { $file }
play-left = Tschüss! Um ein Spiel für später aufzuheben, starte es mit --save DATEI.
play-far = Jetzt ist { $who } dran, weit weg. Mit --seats werden alle Plätze hier gespielt.
play-changed = Die Datei wurde anderswo geändert, deshalb zählt der letzte Zug hier nicht. So steht das Spiel jetzt.
story-checked =
    { $moves ->
        [one] { $title }: { $moves } Zug, nach den Regeln.
       *[other] { $title }: { $moves } Züge, alle nach den Regeln.
    }
story-unfinished = Das Spiel ist noch nicht zu Ende.
