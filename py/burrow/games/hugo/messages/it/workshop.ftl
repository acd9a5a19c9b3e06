hugo-box-track =
    { $track ->
        [forest] Bosco
        [mine] Miniera
        [mountain] Montagna
       *[railway] Ferrovia
    }
hugo-box-track-help = Gli spicchi della ruota vanno in senso orario dall’alto.
hugo-box-steps = Caselle
hugo-box-sectors = Spicchi
hugo-box-sector = Spicchio { $number }
hugo-box-kind = Mostra
hugo-box-card = Carta
hugo-box-gold = oro
hugo-box-obstacle = ostacolo
hugo-box-cards = Carte
hugo-box-cards-help = Carte in tutto: { $cards }.
hugo-box-doors = Porte
hugo-box-doors-help = Porte in tutto: { $doors }.
hugo-box-door =
    { $door ->
        [gold] Famiglia e oro
        [free] Famiglia
       *[fail] Strega
    }

hugo-box-scores = Un bambino piccolo vince un sacchetto nel { $percent }% dei suoi turni. In questo gioco non si può passare.
hugo-box-mishaps = Il bambino va k.o. sul { $knockouts }% delle piste, e la strega vince il { $witch }% delle partite.

hugo-print-deal = Mescolate le porte e fatene tre mazzetti uguali, coperti. A turno, mettete la pedina sulla freccia verde di una pista libera e prendete tre carte Hugo scoperte. Mescolate le carte numerate e datene tre a testa. Ognuna delle quattro piste si corre una volta, con la sua ruota.
hugo-print-pieces = Carte, porte e sacchetti
hugo-print-cave = La grotta della strega
hugo-print-cave-note = Lascia intera questa pagina. Qui stanno le porte, il mazzo, gli scarti e l’oro. Un sacchetto con il 5 vale cinque.
hugo-print-spinners = Le ruote
hugo-print-spinners-note = Ritagliale e fissa su ognuna una freccia, senza stringere, con un fermacampione nei puntini. Oppure fai girare una graffetta intorno alla punta di una matita.

error-box-piles = Le porte formano tre mazzetti uguali, e con { $count } non si può.
error-box-freeing = Almeno { $least } porte devono liberare la famiglia.
error-box-symbol = Una ruota mostra «{ hugo-symbol }», quindi la scatola deve avere da 1 a { $most } di quelle carte. Per farne a meno, togli prima quel segno da tutte le ruote.
