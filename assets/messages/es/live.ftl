welcome = { $name } te invita a jugar a { $game }
welcome-back = ¿Seguir jugando a { $game } con { $name }?
join-waiting = Llega la partida de { $name }…
join-patience = Si tarda mucho, pide que abran la partida. Entonces empezará sola.
invite = Invitar
invite-whom = Cada persona tiene su propia invitación
live-trust = Quien tenga la invitación puede ver toda la partida. Envíala a personas de confianza.
live-down = No hay conexión. Burrow sigue intentándolo.
live-send = Enviar el turno como enlace
live-again = La siguiente partida ha empezado. ¡Juega otra vez para unirte!
note-overruled = Otro dispositivo también ha jugado por { $who }, y vale su jugada.
presence-here = { $name } está aquí
presence-away = { $name } no está
presence-invited = { $name } aún no ha llegado
presence-down = { $name } no tiene conexión
react = Enviar un dibujo
reaction-wave = Saludar
reaction-applause = Aplaudir
reaction-giggle = Reírse
reaction-heart = Un corazón
reacted =
    { $reaction ->
        [wave] { $who } saluda.
        [applause] { $who } aplaude.
        [giggle] { $who } se ríe.
       *[heart] { $who } envía un corazón.
    }
