welcome = { $name } inviterer dig til at spille { $game }
welcome-back = Vil du spille videre i { $game } med { $name }?
join-waiting = Henter spillet fra { $name } …
join-patience = Hvis det tager lang tid, så bed dem åbne spillet. Så starter det af sig selv.
invite = Invitér
invite-whom = Hver gæst har sin egen invitation
live-trust = Den, der har invitationen, kan se hele spillet. Send den til nogen, du stoler på.
live-down = Der er ingen forbindelse. Burrow prøver videre.
note-overruled = En anden enhed trak også for { $who }, og det træk gælder.
presence-here = { $who } er her
presence-away = { $who } er væk
presence-invited = { $who } er ikke kommet endnu
presence-down = { $who } har ingen forbindelse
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
join-down = Der er ingen forbindelse. Burrow prøver igen. Du kan også bede om trækket som et link.
welcome-who = Hvem spiller?
invite-used = { $name } er allerede kommet. Vælg den næste gæst.
seat-taken = { $name } har allerede denne plads. Er det dig?
seat-mine = Ja, jeg er { $name }
seat-free = Nej, jeg tager denne ledige plads
seat-none = Ingen anden plads er ledig. Hvis det ikke er dig, så bed om dit eget spil.
live-invite = Invitér { $who }
live-down-send = Ingen forbindelse. Send trækket som link?
live-unconfirmed = { $who } har ikke fået det endnu. Send et link?
live-end-unsent = Slutningen er ikke nået frem til { $name }. Send et link?
live-again = Det næste spil er begyndt!
reaction-waits = Ingen kan se det lige nu. Det sendes, når nogen er tilbage ved dette bord.
link-outside-app = Har du Burrow på hjemmeskærmen? Dette er ikke den app. Kopiér linket, og sæt det ind der.
live-left = { $who } har forladt spillet.
live-lapsed = Ingen kom i 30 dage. Inviter igen?
join-lapsed = Invitationen er over 30 dage gammel og er udløbet. Bed om en ny.
