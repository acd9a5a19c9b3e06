# A model-written translation of the English journey.ftl.

dachs-stop-first-hunt = Grävlingen är hungrig. Hitta hans mat!
dachs-stop-snail = Något nytt att äta: en snigel!
dachs-stop-two-foods = En tvåa betyder: hitta två godbitar!
dachs-stop-race = Pip är med. Vem når stjärnan först?
dachs-stop-rubbish = Se upp för skräp! Det kostar en poäng.
dachs-stop-blueberries = Blåbär! Vinn över Pip, så blir det sommar.
dachs-stop-first-look = Du får tjuvtitta först. Titta noga!
dachs-stop-three-foods = Tre godbitar ger ännu fler poäng!
dachs-stop-night = Fyll korgen innan det blir natt!
dachs-stop-ladybird = Något nytt att äta: en nyckelpiga!
dachs-stop-deep-forest = Skogen har vuxit. Välj din väg!
dachs-stop-more-rubbish = Mer skräp! Vinn över Nibs, så blir det höst.
dachs-stop-blackberry = Björnbären är mogna!
dachs-stop-two-rivals = Nu är ni tre. Titta på de andras brickor!
dachs-stop-triplets = Varje godbit är gömd tre gånger!
dachs-stop-cub = Nibs spelar som unge och behöver bara en godbit!
dachs-stop-four-foods = Fyra godbitar i rad. Vågar du?
dachs-stop-twenty-tiles = Tjugo brickor! Vinn över Rocco, så blir det vinter.
dachs-stop-nap = Nu ger en tupplur alltid en poäng!
dachs-stop-short-day = Vinterdagar är korta. Fyll korgen i tid!
dachs-stop-five-foods = Fem godbitar ger allra flest poäng!
dachs-stop-three-rivals = Rocco, Nibs och Pip är med allihop!
dachs-stop-rubbish-heap = Fem brickor gömmer skräp. Se upp!
dachs-stop-old-forest = Det här är den stora skogen från det riktiga spelet!
dachs-stop-rulebook = Det riktiga spelet, mot Olivia!
