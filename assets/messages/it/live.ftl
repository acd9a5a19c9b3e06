welcome = { $name } ti invita a giocare a { $game }
welcome-back = Continuare a giocare a { $game } con { $name }?
join-waiting = Arriva la partita di { $name }…
join-patience = Se ci vuole molto, chiedi di aprire la partita. Poi comincia da sola.
invite = Invita
invite-whom = Ogni ospite ha il suo invito
live-trust = Chi ha l’invito può vedere tutta la partita. Mandalo a persone di cui ti fidi.
live-down = Non c’è connessione. Burrow continua a provare.
note-overruled = Anche un altro dispositivo ha mosso per { $who }, e vale la sua mossa.
presence-here = { $who } c’è
presence-away = { $who } non c’è
presence-invited = { $who } deve ancora arrivare
presence-down = { $who } non ha connessione
react = Manda un’immagine
reaction-wave = Saluta
reaction-applause = Applaudi
reaction-giggle = Ridacchia
reaction-heart = Un cuore
reacted =
    { $reaction ->
        [wave] { $who } saluta.
        [applause] { $who } applaude.
        [giggle] { $who } ridacchia.
       *[heart] { $who } manda un cuore.
    }
join-down = Non c’è connessione. Burrow continua a provare. Puoi anche farti mandare il turno come link.
welcome-who = Chi gioca?
invite-used = { $name } è già qui. Scegli il prossimo ospite.
seat-taken = { $name } ha già questo posto. Sei tu?
seat-mine = Sì, sono { $name }
seat-free = No, prendo questo posto libero
seat-none = Non ci sono altri posti liberi. Se non sei tu, chiedi una partita tutta per te.
live-invite = Invita { $who }
live-down-send = Niente connessione. Mandi il turno come link?
live-unconfirmed = { $who } non l’ha ancora ricevuto. Mandi un link?
live-end-unsent = Il finale non è arrivato a { $name }. Mandi un link?
live-again = La prossima partita è iniziata!
reaction-waits = Adesso nessuno può vederla. Partirà quando qualcuno torna a questo tavolo.
link-outside-app = Hai Burrow sulla schermata Home? Questa non è quell’app. Copia il link e incollalo lì.
live-left = { $who } ha lasciato la partita.
live-lapsed = Per 30 giorni non è venuto nessuno. Invitare di nuovo?
join-lapsed = Questo invito ha più di 30 giorni ed è scaduto. Chiedine uno nuovo.
