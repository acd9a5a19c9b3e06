# A model-written translation of the English journey.ftl.

dachs-stop-first-hunt = Grævlingen er sulten. Find hans mad!
dachs-stop-snail = Noget nyt at spise: en snegl!
dachs-stop-two-foods = Et 2-tal betyder: Find to godbidder!
dachs-stop-race = Pip er med. Hvem når stjernen først?
dachs-stop-rubbish = Pas på, skrald! Det koster et point.
dachs-stop-blueberries = Blåbær! Vind over Pip, så bliver det sommer.
dachs-stop-first-look = Du må smugkigge først. Kig godt efter!
dachs-stop-three-foods = Tre godbidder giver endnu flere point!
dachs-stop-night = Fyld kurven, før det bliver nat!
dachs-stop-ladybird = Noget nyt at spise: en mariehøne!
dachs-stop-deep-forest = Skoven er vokset. Vælg din vej!
dachs-stop-more-rubbish = Mere skrald! Vind over Nibs, så bliver det efterår.
dachs-stop-blackberry = Brombærrene er modne!
dachs-stop-two-rivals = Nu er I tre. Hold øje med de andres kort!
dachs-stop-triplets = Hver godbid er gemt tre gange!
dachs-stop-cub = Nibs spiller som unge og skal kun finde én godbid!
dachs-stop-four-foods = Fire godbidder i træk. Tør du?
dachs-stop-twenty-tiles = Tyve kort! Vind over Rocco, så bliver det vinter.
dachs-stop-nap = Nu giver en lille lur altid et point!
dachs-stop-short-day = Vinterdage er korte. Fyld kurven i tide!
dachs-stop-five-foods = Fem godbidder giver allerflest point!
dachs-stop-three-rivals = Rocco, Nibs og Pip er alle med!
dachs-stop-rubbish-heap = Fem kort gemmer på skrald. Pas på!
dachs-stop-old-forest = Det her er den store skov fra det rigtige spil!
dachs-stop-rulebook = Det rigtige spil, mod Olivia!
