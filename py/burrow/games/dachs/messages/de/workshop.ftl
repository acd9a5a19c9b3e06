dachs-box-tiles = Kärtchen
dachs-box-tiles-help = Kärtchen insgesamt: { $tiles }. Die Knöpfe ergeben einen Satz ohne Müll.
dachs-box-tokens = Chips
dachs-box-tokens-help = Für jede Lichtung im Wald gibt es einen Chip. Sie werden für jedes Spiel gemischt.
dachs-box-token = Chip { $number }
dachs-box-number = Zahl
dachs-box-points = Punkte
dachs-box-easy = Keine Zahl über { $number }
dachs-box-forest = Wald
dachs-box-forest-help = Zieh eine Lichtung, um sie zu verschieben. Tippe eine und dann eine andere an, um sie zu verbinden oder zu trennen.
dachs-box-clearings = Lichtungen
dachs-box-clearing = Lichtung { $number }
dachs-box-grow = Neuen Wald wachsen lassen

dachs-box-scores = Ein kleines Kind gewinnt in { $percent } % seiner Züge einen Chip.
dachs-box-passing = Wer nur passt, schlägt ein kleines Kind in { $child } % der Spiele und einen Erwachsenen in { $parent } %.
dachs-box-passing-pays = Nur zu passen gewinnt also. Die Hausregel „{ dachs-option-pass-repair }“ verhindert das.
dachs-box-passing-loses = Merken lohnt sich also mehr als Passen.

dachs-print-goal = Sammelt Punkte für den Dachs. Zu zweit gewinnt, wer zuerst { $two } hat. Zu dritt reichen { $three } und zu viert { $four }.
dachs-print-deal = Mischt die Chips und legt auf jede Lichtung einen, die Zahl nach oben. Mischt die Kärtchen und legt sie verdeckt in Reihen aus. Legt eure runden Marker auf die 0 der Punkteleiste.
dachs-print-start = Wer am jüngsten ist, fängt an. Alle stellen ihre Figur auf einen Chip mit einer 1.
dachs-print-pieces = Kärtchen, Chips und Marker
dachs-print-scores = Punkteleiste
dachs-print-scores-note = Diese Seite bleibt ganz. Ein Stern ist das Ziel für so viele Figuren, wie darunter stehen.

error-box-foods = Nimm mindestens { $least } verschiedene Sorten Futter.
error-box-tokens = Jede der { $clearings } Lichtungen braucht einen Chip, es sind aber { $count }.
error-box-starts = Mindestens { $least } Chips brauchen die Zahl 1, damit die Figuren dort starten können.
error-box-token-number = Keine Zahl auf einem Chip darf über { $most } liegen, denn mehr Futterkärtchen gibt es nicht.
error-box-too-close = Die Lichtungen { $one } und { $other } liegen zu nah beieinander. Schieb sie auseinander.
error-box-path-twice = Den Weg { $value } gibt es doppelt.
error-box-cut-off = Von Lichtung 0 kommt man nicht zu Lichtung { $clearing }. Füge einen Weg hinzu.
