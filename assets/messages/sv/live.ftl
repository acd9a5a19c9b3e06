welcome = { $name } bjuder in dig att spela { $game }
welcome-back = Fortsätta spela { $game } med { $name }?
join-waiting = Hämtar spelet från { $name } …
join-patience = Om det dröjer, be dem öppna spelet. Då startar det av sig självt.
invite = Bjud in
invite-whom = Varje gäst har en egen inbjudan
live-trust = Den som har inbjudan kan se hela spelet. Skicka den till personer du litar på.
live-down = Det finns ingen anslutning. Burrow fortsätter att försöka.
note-overruled = En annan enhet gjorde också ett drag för { $who }, och det draget gäller.
presence-here = { $who } är här
presence-away = { $who } är borta
presence-invited = { $who } har inte kommit än
presence-down = { $who } har ingen anslutning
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
join-down = Det finns ingen anslutning. Burrow fortsätter att försöka. Du kan också be om draget som en länk.
welcome-who = Vem spelar?
invite-used = { $name } har redan kommit. Välj nästa gäst.
seat-taken = { $name } har redan den här platsen. Är det du?
seat-mine = Ja, jag är { $name }
seat-free = Nej, jag tar den här lediga platsen
seat-none = Ingen annan plats är ledig. Om det inte är du kan du be om ett eget spel.
live-invite = Bjud in { $who }
live-down-send = Ingen anslutning. Skicka draget som länk?
live-unconfirmed = { $who } har inte fått det än. Skicka en länk?
live-end-unsent = Slutet har inte nått { $name }. Skicka en länk?
live-again = Nästa spel har börjat!
reaction-waits = Ingen kan se den just nu. Den skickas när någon är tillbaka vid det här bordet.
link-outside-app = Har du Burrow på hemskärmen? Det här är inte den appen. Kopiera länken och klistra in den där.
live-left = { $who } har lämnat spelet.
live-lapsed = Ingen kom på 30 dagar. Bjuda in igen?
join-lapsed = Inbjudan är över 30 dagar gammal och har gått ut. Be om en ny.
