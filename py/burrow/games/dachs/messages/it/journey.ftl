# A model-written translation of the English journey.ftl.

dachs-stop-first-hunt = Il tasso ha fame. Trova la sua pappa!
dachs-stop-snail = Un nuovo boccone: la lumaca!
dachs-stop-two-foods = Il due vuol dire: trova due bocconi!
dachs-stop-race = Gioca anche Pip. Chi arriva prima alla stella?
dachs-stop-rubbish = Attenzione ai rifiuti! Costano un punto.
dachs-stop-blueberries = Mirtilli! Batti Pip e arriva l’estate.
dachs-stop-first-look = Prima puoi sbirciare. Guarda bene!
dachs-stop-three-foods = Tre bocconi danno ancora più punti!
dachs-stop-night = Riempi il cestino prima che venga la notte!
dachs-stop-ladybird = Un nuovo boccone: la coccinella!
dachs-stop-deep-forest = Il bosco è cresciuto. Scegli la tua strada!
dachs-stop-more-rubbish = Altri rifiuti! Batti Nibs e arriva l’autunno.
dachs-stop-blackberry = Le more sono mature!
dachs-stop-two-rivals = Ora siete in tre. Guarda le loro tessere!
dachs-stop-triplets = Ogni boccone è nascosto tre volte!
dachs-stop-cub = Nibs gioca da cucciolo: gli basta un boccone!
dachs-stop-four-foods = Quattro bocconi di fila. Te la senti?
dachs-stop-twenty-tiles = Venti tessere! Batti Rocco e arriva l’inverno.
dachs-stop-nap = Ora un pisolino dà sempre un punto!
dachs-stop-short-day = D’inverno i giorni sono corti. Riempi il cestino in tempo!
dachs-stop-five-foods = Cinque bocconi danno più punti di tutti!
dachs-stop-three-rivals = Giocano Rocco, Nibs e Pip!
dachs-stop-rubbish-heap = Cinque tessere nascondono rifiuti. Attenzione!
dachs-stop-old-forest = Ecco il grande bosco del gioco vero!
dachs-stop-rulebook = Il gioco vero, contro Olivia!
