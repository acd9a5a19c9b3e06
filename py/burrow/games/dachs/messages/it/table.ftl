# A model-written translation of the English table.ftl.

dachs-food =
    { $food ->
        [blueberries] mirtilli
        [strawberry] fragola
        [blackberry] mora
        [worm] verme
        [snail] lumaca
        [ladybird] coccinella
       *[rubbish] rifiuti
    }
dachs-the-food =
    { $food ->
        [blueberries] i mirtilli
        [strawberry] la fragola
        [blackberry] la mora
        [worm] il verme
        [snail] la lumaca
       *[ladybird] la coccinella
    }

dachs-ask-place = { $who }, metti la pedina su un 1!
dachs-ask-move = { $who }, scegli un gettone o passa!
dachs-ask-roll =
    { $foods ->
        [one] { $who }, tira! Trova un boccone.
       *[other] { $who }, tira! Trova { $foods } bocconi.
    }
dachs-ask-flip = { $who }, trova { dachs-the-food }!
dachs-winner =
    { $target ->
        [one] Vince { $who }: arriva a { $target } punto prima di tutti!
       *[other] Vince { $who }: arriva a { $target } punti prima di tutti!
    }

dachs-placed-short = { $who } parte da qui.
dachs-hunts-short =
    { $foods ->
        [one] { $who } cerca un boccone.
       *[other] { $who } cerca { $foods } bocconi.
    }
dachs-wandered-short = { $who } va in una radura vuota.
dachs-placed = { $who } parte dalla radura { $clearing }.
dachs-moved =
    { $foods ->
        [one] { $who } va nella radura { $clearing } e cerca un boccone.
       *[other] { $who } va nella radura { $clearing } e cerca { $foods } bocconi.
    }
dachs-stayed =
    { $foods ->
        [one] { $who } resta nella radura { $clearing } e cerca un boccone.
       *[other] { $who } resta nella radura { $clearing } e cerca { $foods } bocconi.
    }
dachs-wandered = { $who } va nella radura { $clearing }, che è vuota.
dachs-passed =
    { $points ->
        [0] { $who } passa.
       *[other] { $who } passa e prende un punto.
    }
dachs-rolled = { $who } tira: deve trovare { dachs-the-food }.
dachs-previewed = Guarda la riga in alto e ricorda!
dachs-found-short = { $who } trova { dachs-the-food }!
dachs-found = { dachs-found-short } Riga { $row }, colonna { $column }.
dachs-missed-short = Stavolta no: { dachs-food }.
dachs-missed = { dachs-missed-short } Riga { $row }, colonna { $column }.
dachs-rubbish-short = Puah, rifiuti!
dachs-rubbish = { dachs-rubbish-short } Riga { $row }, colonna { $column }.
dachs-binned =
    { $points ->
        [0] Via i rifiuti! { $who } non ha punti da perdere.
       *[other] Via i rifiuti! { $who } perde un punto.
    }
dachs-won =
    { $points ->
        [one] { $who } vince il gettone: un punto!
       *[other] { $who } vince il gettone: { $points } punti!
    }

dachs-label-score =
    { $points ->
        [one] { $who }: { $points } punto su { $target }
       *[other] { $who }: { $points } punti su { $target }
    }
dachs-label-cub = cucciolo
dachs-label-clearing =
    { $number ->
        [0] Radura { $clearing }: nessun gettone
       *[other] Radura { $clearing }: un gettone con il numero { $number }
    }
dachs-label-paths = sentieri verso { $list }
dachs-label-points =
    { $points ->
        [one] vale { $points } punto
       *[other] vale { $points } punti
    }
dachs-label-pass =
    { $points ->
        [0] Passa, senza punti
       *[other] Passa, per un punto
    }
dachs-label-die-idle = Tira il dado
dachs-label-die = Il dado mostra { dachs-the-food }
dachs-label-plates = Bocconi trovati: { $found } su { $foods }
dachs-label-place = Tessera in riga { $row }, colonna { $column }
dachs-label-face-down = coperta
dachs-label-tile = { dachs-food }
dachs-label-gap = non c’è più
