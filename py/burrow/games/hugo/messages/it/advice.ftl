# A model-written translation of the English advice.ftl.

hugo-hint-roll = Tira il dado! Quello che esce è pura fortuna.
hugo-hint-spin = Gira la ruota! Dove si ferma è pura fortuna.
hugo-hint-door = Nessuno sa cosa c’è dietro le porte. È pura fortuna: prova questa!
hugo-hint-start = Tutti fanno tutte e quattro le piste. Prova prima { hugo-the-track }!
hugo-hint-start-clear = Prova prima { hugo-the-track }. Sulla pista dopo non c’è nessuno.
hugo-hint-gold = Gioca { hugo-the-card }. È giusta, e vinci un sacchetto d’oro!
hugo-hint-obstacle = Gioca { hugo-the-card }. È giusta, e superi l’ostacolo!
hugo-hint-save = Gioca questa e tieni { hugo-the-card }. Può servirti di più dopo.
hugo-hint-any = Nessuna carta va bene, e una vale l’altra. Gioca questa.
hugo-hint-twin = Nessuna carta va bene. Gioca { hugo-the-card }: ne hai un’altra uguale.
hugo-hint-close = Nessuna carta va bene, e cambia poco. Ti serve meno { hugo-the-card }.
hugo-hint-keep-for-gold = Gioca questa. Tieni { hugo-the-card }: { hugo-on-track-form } vince più oro.
hugo-hint-keep-for-obstacle =
    Gioca questa. Tieni { hugo-the-card } per { $track ->
        [forest]
            { $symbol ->
                [up] i tronchi
               *[down] i rami bassi
            }
        [mine]
            { $symbol ->
                [left] i carrelli
                [down] i pipistrelli
               *[right] le frane
            }
        [mountain]
            { $symbol ->
                [up] i massi
               *[left] le palle di neve
            }
       *[railway]
            { $symbol ->
                [right] i treni
                [down] i segnali
               *[left] i respingenti
            }
    } { hugo-on-track-form }.

hugo-review-lucky = { hugo-review-figures-form } La fortuna era dalla tua parte!
hugo-review-figures-form =
    { $sacks ->
        [one] Sulle piste hai vinto un sacchetto d’oro. Con scelte come le tue di solito si arriva a circa { $worth }, con quelle della civetta Olivia a circa { $best }.
       *[other] Sulle piste hai vinto { $sacks } sacchetti d’oro. Con scelte come le tue di solito si arriva a circa { $worth }, con quelle della civetta Olivia a circa { $best }.
    }
hugo-review-fair = { hugo-review-figures-form } Quindi né fortuna né sfortuna.
hugo-review-unlucky = { hugo-review-figures-form } Stavolta hai solo avuto sfortuna.

hugo-review-so-far =
    { $sacks ->
        [0] C’è ancora oro da vincere.
        [one] Finora hai un sacchetto d’oro.
       *[other] Finora hai { $sacks } sacchetti d’oro.
    }
hugo-review-choices =
    { $choices ->
        [one] Hai potuto scegliere la carta una volta, e hai scelto bene come Olivia.
       *[other]
            Hai scelto bene come Olivia { $good ->
                [one] una volta
               *[other] { $good } volte
            } su { $choices }.
    }
hugo-review-freed = Hai liberato Hugolina e i bambini!
hugo-review-cleared =
    { $count ->
        [one] Hai superato un ostacolo senza un graffio.
       *[other] Hai superato { $count } ostacoli senza un graffio.
    }
hugo-review-turns =
    { $turns ->
        [0] La tua corsa sta per cominciare.
        [one] Hai corso per un turno.
       *[other] Hai continuato a correre per { $turns } turni.
    }
