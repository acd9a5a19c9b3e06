# A model-written translation of the English guide.ftl.

hugo-title = Hugo
hugo-blurb = Løb efter guld, og snyd heksen.

hugo-option-lay = At lægge kort
hugo-option-lay-match = Det, der passer
hugo-option-lay-any = Frit valg
hugo-option-lay-help = Med frit valg må du lade en sæk ligge og gemme kortet til en forhindring.
hugo-option-wait = Når du er slået ud
hugo-option-wait-others = Vent på de andre
hugo-option-wait-none = Ingen ventetid
hugo-option-wait-help = Uden ventetid er den, der er slået ud, straks klar til næste bane.
hugo-option-witch = Hos heksen
hugo-option-witch-once = Ét forsøg
hugo-option-witch-again = Prøv igen
hugo-option-witch-help = Med flere forsøg befrier alle familien til sidst.

hugo-rules-goal = Løb alle fire baner, saml guld, og befri Hugos familie fra heksen. Alle starter på hver sin bane.
hugo-rules-turn = Slå med terningen, og ryk frem. Drej hjulet. Læg så et kort, og træk et nyt.
hugo-rules-lay-match = Har du det kort, hjulet viser, skal du lægge det. Ellers skal et andet væk.
hugo-rules-lay-any = Du må lægge et hvilket som helst kort, også selvom du har det, hjulet viser.
hugo-rules-gold = En sæk på hjulet? Kortet, der passer, vinder den.
hugo-rules-obstacle = En forhindring? Kortet, der passer, får dig forbi. Lægger du et andet, vendes et af dine tre Hugo-kort.
hugo-rules-knockout =
    Når dit tredje Hugo-kort vendes, er du slået ud. Du afleverer sækkene fra denne bane { $wait ->
        [none] og skal ikke vente.
       *[others] og venter på de andre.
    } På hver ny bane får du tre Hugo-kort igen.
hugo-rules-witch = Efter fire baner åbner du en af heksens døre. Af dem, der befrier familien, vinder den med flest sække. Står det lige, vinder den, der befriede familien først.
hugo-rules-once = Står heksen bag din dør, er dit spil slut: du har ét forsøg. Hvis ingen befrier familien, vinder heksen.
hugo-rules-again = Står heksen bag din dør, prøver du igen i din næste tur, til du befrier familien.
hugo-rules-queue = Når dit løb er slut, går du af banen og stiller dig i kø til den næste: skoven, minen, bjergstien, jernbanen og så forfra. Du må starte, når banen er tom, og ingen foran dig er klar.
hugo-rules-recovery = Er du slået ud, venter du kun på de løb, der allerede var i gang.
hugo-rules-rulings = To til fire kan spille, og I vælger bane efter tur. Din hånd er hemmelig, og du beholder den hele spillet. Du behøver ikke slå præcist for at komme i mål, og du drejer også efter sidste ryk. Sækkene slipper aldrig op, og når bunken gør, blandes de brugte kort. Du går til heksen uden at vente.
hugo-rules-ours = Vi har fundet på banerne, hjulene, kortene og dørene. Felter: skoven { $forest }, minen { $mine }, bjergstien { $mountain }, jernbanen { $railway }. Kort: { $cards }. Døre med familien og 5 sække: { $gold }; kun med familien: { $free }; med heksen: { $fail }.

hugo-lesson-start = Tryk på skoven, og start der.
hugo-lesson-roll = Tryk på terningen, og løb af sted.
hugo-lesson-spin = Tryk på hjulet, og se, hvad du møder.
hugo-lesson-gold = Guld! Læg kortet med samme tegn.
hugo-lesson-obstacle = En træstamme! Læg hoppe-kortet, og kom forbi.
hugo-lesson-no-card = Åh nej, intet duk-dig-kort! Så læg et andet.
hugo-lesson-door = Efter fire baner: heksen! Åbn en dør.
