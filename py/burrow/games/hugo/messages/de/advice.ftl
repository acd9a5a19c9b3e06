# A model-written translation of the English advice.ftl.

hugo-hint-roll = Würfle! Was kommt, ist reines Glück.
hugo-hint-spin = Dreh die Drehscheibe! Wo sie hält, ist reines Glück.
hugo-hint-door = Niemand weiß, was hinter den Türen ist. Versuch dein Glück mit dieser!
hugo-hint-start = Alle laufen alle vier Strecken. Nimm zuerst { hugo-the-track }!
hugo-hint-start-clear = Nimm zuerst { hugo-the-track }. Die Strecke danach ist frei.
hugo-hint-gold = Leg { hugo-the-card }. Sie passt und bringt einen Sack Gold!
hugo-hint-obstacle = Leg { hugo-the-card }. Sie passt und bringt dich sicher vorbei!
hugo-hint-save = Leg diese und behalte { hugo-the-card }. Vielleicht hilft sie später mehr.
hugo-hint-any = Keine Karte passt, und es ist egal, welche du legst. Nimm diese.
hugo-hint-twin = Keine Karte passt. Leg { hugo-the-card }: Davon hast du noch eine.
hugo-hint-close = Keine Karte passt, und die Wahl ist knapp. Gib am besten { hugo-the-card } her.
hugo-hint-keep-for-gold = Leg diese. Behalte { hugo-the-card }: Sie bringt { hugo-on-track-form } mehr Gold.
hugo-hint-keep-for-obstacle =
    Leg diese. Behalte { hugo-the-card } für { $track ->
        [forest]
            { $symbol ->
                [up] die Baumstämme
               *[down] die tiefen Äste
            }
        [mine]
            { $symbol ->
                [left] die Loren
                [down] die Fledermäuse
               *[right] den Steinschlag
            }
        [mountain]
            { $symbol ->
                [up] die Felsen
               *[left] die Schneebälle
            }
       *[railway]
            { $symbol ->
                [right] die Züge
                [down] die Signale
               *[left] die Prellböcke
            }
    } { hugo-on-track-form }.

hugo-review-lucky = { hugo-review-figures-form } Das Glück war also auf deiner Seite!
hugo-review-figures-form =
    { $sacks ->
        [one] Du hast auf den Strecken einen Sack gewonnen. Wer so wählt wie du, holt meist etwa { $worth }, die Eule Olivia etwa { $best }.
       *[other] Du hast auf den Strecken { $sacks } Säcke gewonnen. Wer so wählt wie du, holt meist etwa { $worth }, die Eule Olivia etwa { $best }.
    }
hugo-review-fair = { hugo-review-figures-form } Glück und Pech hielten sich also die Waage.
hugo-review-unlucky = { hugo-review-figures-form } Du hattest diesmal also einfach Pech.

hugo-review-so-far =
    { $sacks ->
        [0] Es gibt noch Gold zu gewinnen.
        [one] Bisher hast du einen Sack Gold.
       *[other] Bisher hast du { $sacks } Säcke Gold.
    }
hugo-review-choices =
    { $choices ->
        [one] Einmal konntest du eine Karte wählen, und du hast so gut gewählt wie Olivia.
       *[other] Du hast { $good } von { $choices } Mal so gut gewählt wie Olivia.
    }
hugo-review-freed = Du hast Hugolina und die Kinder befreit!
hugo-review-cleared =
    { $count ->
        [one] Du bist an einem Hindernis sicher vorbeigekommen.
       *[other] Du bist an { $count } Hindernissen sicher vorbeigekommen.
    }
hugo-review-turns =
    { $turns ->
        [0] Dein Rennen geht gleich los.
        [one] Du bist einen Zug lang gerannt.
       *[other] Du bist { $turns } Züge lang immer weitergerannt.
    }
