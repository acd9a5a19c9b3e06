welcome = { $name } bjuder in dig att spela { $game }
welcome-back = Fortsätta spela { $game } med { $name }?
join-waiting = Hämtar spelet från { $name } …
join-patience = Om det dröjer, be dem öppna spelet. Då startar det av sig självt.
invite = Bjud in
invite-whom = Varje gäst har en egen inbjudan
live-trust = Den som har inbjudan kan se hela spelet. Skicka den till personer du litar på.
live-down = Det finns ingen anslutning. Burrow fortsätter att försöka.
live-send = Skicka draget som en länk
live-again = Nästa spel har börjat. Spela igen för att vara med!
note-overruled = En annan enhet gjorde också ett drag för { $who }, och det draget gäller.
presence-here = { $name } är här
presence-away = { $name } är borta
presence-invited = { $name } har inte kommit än
presence-down = { $name } har ingen anslutning
react = Skicka en bild
reaction-wave = Vinka
reaction-applause = Klappa
reaction-giggle = Fnissa
reaction-heart = Ett hjärta
reacted =
    { $reaction ->
        [wave] { $who } vinkar.
        [applause] { $who } klappar.
        [giggle] { $who } fnissar.
       *[heart] { $who } skickar ett hjärta.
    }
