backup-holds = Esta copia se ha comprobado con lo que hay guardado.
backup-counts = Personas: { $people }. Cosas: { $things }. Partidas: { $games }. Cajas: { $boxes }.
backup-saved = Ya está en tus descargas.
backup-damaged-parts = Esto estaba dañado. Se ha conservado todo lo que se pudo leer:
backup-damaged-more = Y { $count } más.
damaged-part =
    { $kind ->
        [person] Un nombre o una cara
        [burrow] Una madriguera
        [journeys] Los viajes
        [skill] La dificultad de las partidas
        [choices] Las reglas de la casa de un juego ({ $key })
        [box] Una caja ({ $key })
        [game] Una partida guardada ({ $key })
        [result] El resultado de una partida ({ $key })
        [friend] Un amigo
       *[other] Una parte ({ $key })
    }
file-save = Guardar el archivo
restore-running = Añadiendo la copia…
restore-outcome = Lo que ha traído la copia
restore-added = Se ha añadido esto.
restore-called-off = No se ha añadido nada.
restore-cut-off = Puede que se haya añadido una parte de la copia. Abre el archivo otra vez para añadir el resto.
restore-questions = Antes de añadir nada
restore-go = Añadir la copia
answer-yes = Sí
answer-no = No
question-join = ¿Son la misma persona? Se quedarían el nombre y la cara de la primera.
question-erase = En la copia esta persona está borrada. ¿Borrarla también aquí?
question-bring-back = Esta persona se borró aquí. ¿Recuperarla?
question-bring-back-things = La copia tiene partidas o cajas que se borraron aquí ({ $count }). ¿Recuperarlas?
error-backup-unsound = El archivo no coincidía con lo guardado, así que no se ha guardado ninguna copia. Inténtalo otra vez.
backup-private = Mantén el archivo en privado. Tiene los nombres de la familia y las claves con las que os reconocen vuestros amigos.
