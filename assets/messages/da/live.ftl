welcome = { $name } inviterer dig til at spille { $game }
welcome-back = Vil du spille videre i { $game } med { $name }?
join-waiting = Henter spillet fra { $name } …
join-patience = Hvis det tager lang tid, så bed dem åbne spillet. Så starter det af sig selv.
invite = Invitér
invite-whom = Hver gæst har sin egen invitation
live-trust = Den, der har invitationen, kan se hele spillet. Send den til nogen, du stoler på.
live-down = Der er ingen forbindelse. Burrow prøver videre.
live-send = Send turen som et link
live-again = Det næste spil er begyndt. Spil igen for at være med!
note-overruled = En anden enhed trak også for { $who }, og det træk gælder.
presence-here = { $name } er her
presence-away = { $name } er væk
presence-invited = { $name } er ikke kommet endnu
presence-down = { $name } har ingen forbindelse
react = Send et billede
reaction-wave = Vink
reaction-applause = Klap
reaction-giggle = Fnis
reaction-heart = Et hjerte
reacted =
    { $reaction ->
        [wave] { $who } vinker.
        [applause] { $who } klapper.
        [giggle] { $who } fniser.
       *[heart] { $who } sender et hjerte.
    }
