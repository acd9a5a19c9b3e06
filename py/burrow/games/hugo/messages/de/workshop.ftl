hugo-box-track =
    { $track ->
        [forest] Wald
        [mine] Mine
        [mountain] Bergpfad
       *[railway] Eisenbahn
    }
hugo-box-track-help = Die Abschnitte der Drehscheibe laufen von oben im Uhrzeigersinn.
hugo-box-steps = Felder
hugo-box-sectors = Abschnitte
hugo-box-sector = Abschnitt { $number }
hugo-box-kind = Zeigt
hugo-box-card = Karte
hugo-box-gold = Gold
hugo-box-obstacle = Hindernis
hugo-box-cards = Karten
hugo-box-cards-help = Karten insgesamt: { $cards }.
hugo-box-doors = Türen
hugo-box-doors-help = Türen insgesamt: { $doors }.
hugo-box-door =
    { $door ->
        [gold] Familie und Gold
        [free] Familie
       *[fail] Hexe
    }

hugo-box-scores = Ein kleines Kind gewinnt in { $percent } % seiner Züge einen Sack. Passen kann man in diesem Spiel nicht.
hugo-box-mishaps = Das Kind scheidet auf { $knockouts } % der Strecken aus, und die Hexe gewinnt { $witch } % der Spiele.

hugo-print-deal = Mischt die Türen und legt sie verdeckt auf drei gleiche Stapel. Stellt reihum eure Figur auf den grünen Pfeil einer freien Strecke und nehmt drei offene Hugo-Karten. Mischt die Zahlenkarten und gebt allen drei. Jede der vier Strecken lauft ihr einmal, mit ihrer eigenen Drehscheibe.
hugo-print-pieces = Karten, Türen und Säcke
hugo-print-cave = Die Hexenhöhle
hugo-print-cave-note = Diese Seite bleibt ganz. Hier liegen die Türen, der Nachziehstapel, die Ablage und das Gold. Ein Sack mit einer 5 zählt fünffach.
hugo-print-spinners = Drehscheiben
hugo-print-spinners-note = Schneide sie aus und befestige auf jeder locker einen Pfeil, mit einer Musterklammer durch die Punkte. Oder lass eine Büroklammer um eine Bleistiftspitze kreisen.

error-box-piles = Die Türen liegen auf drei gleichen Stapeln. Mit { $count } geht das nicht auf.
error-box-freeing = Mindestens { $least } Türen müssen die Familie befreien.
error-box-symbol = Eine Drehscheibe zeigt „{ hugo-symbol }“, also braucht die Schachtel 1 bis { $most } solcher Karten. Soll es ohne sie gehen, nimm das Zeichen erst von allen Drehscheiben.
