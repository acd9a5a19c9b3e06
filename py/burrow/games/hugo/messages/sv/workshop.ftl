hugo-box-track =
    { $track ->
        [forest] Skogen
        [mine] Gruvan
        [mountain] Bergsstigen
       *[railway] Järnvägen
    }
hugo-box-track-help = Hjulets sektorer går medsols uppifrån.
hugo-box-steps = Steg
hugo-box-sectors = Sektorer
hugo-box-sector = Sektor { $number }
hugo-box-kind = Visar
hugo-box-card = Kort
hugo-box-gold = guld
hugo-box-obstacle = hinder
hugo-box-cards = Kort
hugo-box-cards-help = Kort sammanlagt: { $cards }.
hugo-box-doors = Dörrar
hugo-box-doors-help = Dörrar sammanlagt: { $doors }.
hugo-box-door =
    { $door ->
        [gold] Familj och guld
        [free] Familj
       *[fail] Häxa
    }

hugo-box-scores = Ett litet barn vinner en säck i { $percent } % av sina drag. Ingen kan passa i det här spelet.
hugo-box-mishaps = Barnet blir utslaget på { $knockouts } % av banorna, och häxan vinner { $witch } % av spelen.

hugo-print-deal = Blanda dörrarna och lägg dem nedvända i tre lika högar. Ställ i tur och ordning er pjäs på den gröna pilen på en ledig bana och ta tre uppvända Hugo-kort. Blanda sifferkorten och ge tre till var och en. Ni springer var och en av de fyra banorna en gång, med banans eget hjul.
hugo-print-pieces = Kort, dörrar och säckar
hugo-print-cave = Häxans grotta
hugo-print-cave-note = Lämna sidan hel. Här ligger dörrarna, draghögen, de lagda korten och guldet. En säck med en 5:a räknas som fem.
hugo-print-spinners = Hjulen
hugo-print-spinners-note = Klipp ut dem och fäst en pil löst på varje med ett påsnit genom prickarna. Eller snurra ett gem runt en pennspets.

error-box-piles = Dörrarna ligger i tre lika högar, och det går inte med { $count }.
error-box-freeing = Minst { $least } dörrar måste befria familjen.
error-box-symbol = Ett hjul visar ”{ hugo-symbol }”, så lådan behöver 1 till { $most } sådana kort. Vill du vara utan dem, ta först bort tecknet från alla hjul.
