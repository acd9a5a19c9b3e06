box-choice = Caja
box-choice-help = Una partida rápida usa siempre su propia caja.
box-standard = La caja estándar
box-own = Mi caja
box-make = Crear una caja
box-edit = Cambiar { $name }
box-unfinished = (sin terminar)

box-title = Una caja para { $game }
box-back = Volver
box-name = Nombre
box-contents = En la caja
box-numeral = { $number }
box-fewer = { $name }: menos
box-more = { $name }: más
box-remove = Quitar: { $name }
box-point = { $across } % desde la izquierda, { $down } % desde arriba, caminos a { $list }
box-point-keys = Teclado: Intro toca, las flechas mueven y Supr quita.
box-ready = La caja está lista para jugar.
box-fault-count = Debe haber de { $least } a { $most } en total, no { $count }.
box-out-of-range = Aquí solo cabe un número entero de { $least } a { $most }.
box-use = Jugar con esta caja
box-send = Enviar la caja
box-export = Guardar como archivo
box-copy = Hacer una copia
box-copied = Ahora estás cambiando una copia.
box-other-tab = La caja ha cambiado en otra pestaña, así que sigues en una copia.
note-box-added = La caja ya está guardada en este dispositivo.
note-box-known = Esa caja ya estaba aquí.
box-namesake-question = Ya tienes una caja llamada «{ $name }». ¿Quieres sustituirla por la nueva? Si conservas las dos, la nueva se llama «{ $other }».
box-replace = Sustituirla
box-keep-both = Conservar las dos

box-plays = Cómo resulta el juego
box-mend-first = Primero corrige lo que falla.
box-length = Una partida dura unos { $mixed } min para un niño pequeño y un adulto, y { $children } min para dos niños pequeños.
box-endless = Partidas interrumpidas tras horas, por lo que los tiempos se quedan cortos: { $games }.
box-trial-basis =
    Según { $games } partidas simuladas de dos, { $rules ->
        [house] con vuestras reglas de la casa
       *[rulebook] sin reglas de la casa
    }. Los niños de verdad varían.

print = Imprimir y jugar
print-now = Imprimir
print-help = { $pages } páginas, para A4 o Carta. Imprime a una cara en papel grueso, al 100 %. Necesitas tijeras y pegamento.
print-board = El tablero, parte { $part }
print-board-note = Corta por la línea continua. Pon las partes 1 y 2 encima de la 3 y la 4, y pega cada una sobre las solapas grises de sus vecinas.
print-folded-note = Dobla por la línea discontinua con los dibujos hacia fuera y pega las dos mitades. Luego corta por las líneas continuas.
print-die = El dado y los peones
print-die-note = Corta por las líneas continuas y dobla por las discontinuas. Pega las solapas grises dentro del dado. Pega cada peón espalda con espalda y abre sus pies.

error-no-box = Esa caja ya no está en este dispositivo.
error-box-damaged = La caja está dañada y no se puede abrir.
error-box-form = La caja no puede contener { $value }. Hace falta algo como { $example }.
error-box-key = Ahí una caja no tiene nada llamado { $value }. Usa uno de: { $known }.
error-box-missing = A la caja le falta «{ $key }». Indícalos todos: { $known }.
error-box-number = «{ $key }» debe ser un número entero de { $least } a { $most }, no { $value }.
error-box-count = «{ $key }»: { box-fault-count }
