hugo-box-track =
    { $track ->
        [forest] Skoven
        [mine] Minen
        [mountain] Bjergstien
       *[railway] Jernbanen
    }
hugo-box-track-help = Hjulets udsnit går med uret fra toppen.
hugo-box-steps = Felter
hugo-box-sectors = Udsnit
hugo-box-sector = Udsnit { $number }
hugo-box-kind = Viser
hugo-box-card = Kort
hugo-box-gold = guld
hugo-box-obstacle = forhindring
hugo-box-cards = Kort
hugo-box-cards-help = Kort i alt: { $cards }.
hugo-box-doors = Døre
hugo-box-doors-help = Døre i alt: { $doors }.
hugo-box-door =
    { $door ->
        [gold] Familie og guld
        [free] Familie
       *[fail] Heks
    }

hugo-box-scores = Et lille barn vinder en sæk i { $percent } % af sine ture. Ingen kan melde pas i dette spil.
hugo-box-mishaps = Barnet bliver slået ud på { $knockouts } % af banerne, og heksen vinder { $witch } % af spillene.

hugo-print-deal = Bland dørene, og læg dem i tre lige store bunker med bagsiden op. Stil på skift jeres figur på den grønne pil på en ledig bane, og tag tre Hugo-kort med forsiden op. Bland talkortene, og giv tre til hver. I løber hver af de fire baner én gang, med banens eget hjul.
hugo-print-pieces = Kort, døre og sække
hugo-print-cave = Heksens hule
hugo-print-cave-note = Lad siden være hel. Her ligger dørene, trækbunken, de lagte kort og guldet. En sæk med et 5-tal tæller for fem.
hugo-print-spinners = Hjulene
hugo-print-spinners-note = Klip dem ud, og sæt en pil løst på hver med en splitklemme gennem prikkerne. Eller drej en papirclips om en blyantspids.

error-box-piles = Dørene ligger i tre lige store bunker, og det går ikke op med { $count }.
error-box-freeing = Mindst { $least } døre skal befri familien.
error-box-symbol = Et hjul viser “{ hugo-symbol }”, så æsken skal have 1 til { $most } af de kort. Vil du undvære dem, så fjern først tegnet fra alle hjul.
