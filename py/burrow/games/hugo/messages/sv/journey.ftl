# A model-written translation of the English journey.ftl.

hugo-stop-gold = Gå till guldet och lägg kortet med samma tecken!
hugo-stop-jump = Något ligger i vägen! Hoppa över det.
hugo-stop-duck = Ett nytt kort: nu kan Hugo ducka!
hugo-stop-gold-door = Bakom en av dörrarna finns det guld!
hugo-stop-longer = Banorna är längre. Med små steg hittar du mer guld!
hugo-stop-witch = Häxan kan stå bakom din dörr. Prova en annan då!
hugo-stop-left = Ett nytt kort: Hugo kan väja åt vänster!
hugo-stop-obstacles = Nu är mer i vägen. Titta på dina kort först!
hugo-stop-right = Det sista nya kortet: Hugo kan väja åt höger!
hugo-stop-two-rivals = Ni är tre i loppet! Är en bana upptagen får du vänta.
hugo-stop-steep-mountain = Berget är farligt nu. Spara vänster- och högerpilarna dit!
hugo-stop-steep-mine = Gruvan är också farlig. Var rädd om dina tre liv!
hugo-stop-spinners = Här är de riktiga hjulen. Varje bana gillar olika kort!
hugo-stop-six-steps = Nu har varje bana sex steg. Mer plats för guld!
hugo-stop-three-rivals = Ni är fyra i loppet: det är någon på varje bana!
hugo-stop-die = Nu bestämmer tärningen hur långt du går. Snurra sedan och se vad du möter!
hugo-stop-nine-steps = Nio steg på varje bana! Behåll tre olika kort om du kan.
hugo-stop-rest = Förlorar du alla tre liv måste du vila en stund.
hugo-stop-gold-doors = Nu finns det guld bakom tre av dörrarna!
hugo-stop-one-door = Häxan låter dig bara öppna en dörr. Lycka till!
hugo-stop-eleven-steps = Elva steg på varje bana. Det är nästan det riktiga spelet!
hugo-stop-rulebook = Det riktiga spelet, med banorna i full längd. Befria Hugos familj!
