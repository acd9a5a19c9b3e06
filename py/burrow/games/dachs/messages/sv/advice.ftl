# A model-written translation of the English advice.ftl.

dachs-hint-place = Börja här. Det finns bra polletter i närheten.
dachs-hint-roll = Slå tärningen! Vilken godbit det blir är ren tur.
dachs-hint-pass-wins = Passa! Du behöver bara en poäng till för att vinna.
dachs-hint-pass-hard = Det är svårt att leta här just nu. Passa och ta en säker poäng.
dachs-hint-pass = Passa och ta en säker poäng. Titta på brickorna som de andra vänder!
dachs-hint-walk = Det finns ingen pollett bredvid dig. Gå hitåt, så hittar du en.
dachs-hint-go-wins = Prova den här polletten. Poängen räcker för att vinna!
dachs-hint-go-sure = Du har sett alla godbitar som behövs för den här polletten. Den ger minst { $points } poäng.
dachs-hint-go-likely = Du har god chans på den här polletten. Den ger minst { $points } poäng.
dachs-hint-go-try =
    { $foods ->
        [one] Prova den här polletten. Med lite tur hittar du godbiten som behövs.
       *[other] Prova den här polletten. Med lite tur hittar du de { $foods } godbitar som behövs.
    }

dachs-hint-seen-near = Du har sett { dachs-the-food } förut. Leta bland de här brickorna!
dachs-hint-seen-here = Du såg { dachs-the-food } precis här.
dachs-hint-unseen = Ingen har sett { dachs-the-food } än. Prova en bricka som aldrig har vänts.
dachs-hint-unseen-again = Du behöver { dachs-the-food } igen, och ingen har sett var. Prova en bricka som aldrig har vänts.
dachs-hint-last-tile = Det här är den enda brickan som ingen har sett. Det måste vara { dachs-the-food }!
dachs-hint-guess = Ingen har sett den här brickan än. Det är bara en gissning, så lycka till!

dachs-review-memory =
    { $seen ->
        [one] Du hittade den enda godbit du hade sett förut.
       *[other] Du hittade { $found } av de { $seen } godbitar du hade sett förut.
    }
dachs-review-best-hunt = Din bästa jakt gav dig { $points } poäng.
dachs-review-passes =
    { $points ->
        [one] Du tog en säker poäng genom att passa.
       *[other] Du tog { $points } säkra poäng genom att passa.
    }
dachs-review-long-ago =
    { $tiles ->
        [one] Du hittade { dachs-the-food } igen, en bricka senare!
       *[other] Du hittade { dachs-the-food } igen, hela { $tiles } brickor senare!
    }
dachs-review-lucky = Vilken nos! Du hittade { dachs-the-food } där ingen hade letat förut.
dachs-review-explorer =
    { $tiles ->
        [one] Du var först med att kika under en bricka.
       *[other] Du var först med att kika under { $tiles } brickor.
    }
dachs-review-hunts =
    { $hunts ->
        [one] Du gav dig modigt ut på jakt en gång.
       *[other] Du gav dig modigt ut på jakt { $hunts } gånger.
    }
dachs-review-careful = Du tog det säkra före det osäkra och höll dig borta från skräpet.
dachs-review-turns =
    { $turns ->
        [0] Snart är det din tur för första gången.
        [one] Du spelade en tur.
       *[other] Du kämpade på i { $turns } turer.
    }
