welcome = { $name } ti invita a giocare a { $game }
welcome-back = Continuare a giocare a { $game } con { $name }?
join-waiting = Arriva la partita di { $name }…
join-patience = Se ci vuole molto, chiedi di aprire la partita. Poi comincia da sola.
invite = Invita
invite-whom = Ogni ospite ha il suo invito
live-trust = Chi ha l’invito può vedere tutta la partita. Mandalo a persone di cui ti fidi.
live-down = Non c’è connessione. Burrow continua a provare.
live-send = Invia il turno con un link
live-again = La prossima partita è cominciata. Gioca ancora per unirti!
note-overruled = Anche un altro dispositivo ha mosso per { $who }, e vale la sua mossa.
presence-here = { $name } c’è
presence-away = { $name } non c’è
presence-invited = { $name } deve ancora arrivare
presence-down = { $name } non ha connessione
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
