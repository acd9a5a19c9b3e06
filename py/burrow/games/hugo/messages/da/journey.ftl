# A model-written translation of the English journey.ftl.

hugo-stop-gold = Gå hen til guldet, og læg kortet med samme tegn!
hugo-stop-jump = Der ligger noget i vejen! Hop over det.
hugo-stop-duck = Et nyt kort: nu kan Hugo dukke sig!
hugo-stop-gold-door = Bag en af dørene er der guld!
hugo-stop-longer = Banerne er længere. Med små skridt finder du mere guld!
hugo-stop-witch = Heksen kan stå bag din dør. Så prøv en anden!
hugo-stop-left = Et nyt kort: Hugo kan springe til venstre!
hugo-stop-obstacles = Nu er der mere i vejen. Se på dine kort først!
hugo-stop-right = Det sidste nye kort: Hugo kan springe til højre!
hugo-stop-two-rivals = I er tre i løbet! Er en bane optaget, må du vente.
hugo-stop-steep-mountain = Bjerget er farligt nu. Gem venstre- og højrepilene til det!
hugo-stop-steep-mine = Minen er også farlig. Pas på dine tre liv!
hugo-stop-spinners = Her er de rigtige hjul. Hver bane kan lide forskellige kort!
hugo-stop-six-steps = Nu har hver bane seks felter. Mere plads til guld!
hugo-stop-three-rivals = I er fire i løbet: der er nogen på hver bane!
hugo-stop-die = Nu bestemmer terningen, hvor langt du går. Drej så, og se, hvad du møder!
hugo-stop-nine-steps = Ni felter på hver bane! Behold tre forskellige kort, hvis du kan.
hugo-stop-rest = Mister du alle tre liv, må du hvile lidt.
hugo-stop-gold-doors = Nu er der guld bag tre af dørene!
hugo-stop-one-door = Heksen lader dig kun åbne én dør. Held og lykke!
hugo-stop-eleven-steps = Elleve felter på hver bane. Det er næsten det rigtige spil!
hugo-stop-rulebook = Det rigtige spil, med banerne i fuld længde. Befri Hugos familie!
