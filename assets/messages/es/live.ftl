welcome = { $name } te invita a jugar a { $game }
welcome-back = ¿Seguir jugando a { $game } con { $name }?
join-waiting = Llega la partida de { $name }…
join-patience = Si tarda mucho, pide que abran la partida. Entonces empezará sola.
invite = Invitar
invite-whom = Cada persona tiene su propia invitación
live-trust = Quien tenga la invitación puede ver toda la partida. Envíala a personas de confianza.
live-down = No hay conexión. Burrow sigue intentándolo.
note-overruled = Otro dispositivo también ha jugado por { $who }, y vale su jugada.
presence-here = { $who } está aquí
presence-away = { $who } no está
presence-invited = { $who } aún no ha llegado
presence-down = { $who } no tiene conexión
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
join-down = No hay conexión. Burrow sigue intentándolo. También puedes pedir el turno como enlace.
welcome-who = ¿Quién juega?
invite-used = { $name } ya ha llegado. Elige al siguiente invitado.
seat-taken = { $name } ya tiene este sitio. ¿Eres tú?
seat-mine = Sí, soy { $name }
seat-free = No, me quedo con este sitio libre
seat-none = No queda otro sitio libre. Si no eres tú, pide una partida para ti.
live-invite = Invitar a { $who }
live-down-send = Sin conexión. ¿Enviar el turno como enlace?
live-unconfirmed = { $who } aún no lo tiene. ¿Enviar un enlace?
live-end-unsent = El final no le ha llegado a { $name }. ¿Enviar un enlace?
live-again = ¡La siguiente partida ya ha empezado!
reaction-waits = Ahora nadie puede verlo. Se enviará cuando alguien vuelva a esta mesa.
link-outside-app = ¿Tienes Burrow en la pantalla de inicio? Esta no es esa app. Copia el enlace y pégalo allí.
live-left = { $who } ha dejado la partida.
live-lapsed = Nadie vino en 30 días. ¿Invitar de nuevo?
join-lapsed = Esta invitación tiene más de 30 días y ha caducado. Pide una nueva.
