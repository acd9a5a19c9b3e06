dachs-box-tiles = Tarjetas
dachs-box-tiles-help = Tarjetas en total: { $tiles }. Los botones dan un juego sin basura.
dachs-box-tokens = Fichas
dachs-box-tokens-help = Hay una ficha por cada claro del bosque. Se mezclan en cada partida.
dachs-box-token = Ficha { $number }
dachs-box-number = Número
dachs-box-points = Puntos
dachs-box-easy = Ningún número mayor que { $number }
dachs-box-forest = Bosque
dachs-box-forest-help = Arrastra un claro para moverlo. Toca uno y luego otro para unirlos o separarlos.
dachs-box-clearings = Claros
dachs-box-clearing = Claro { $number }
dachs-box-grow = Hacer crecer otro bosque

dachs-box-scores = Un niño pequeño gana una ficha en el { $percent } % de sus turnos.
dachs-box-passing = Quien solo pasa gana a un niño pequeño en el { $child } % de las partidas y a un adulto en el { $parent } %.
dachs-box-passing-pays = Así que basta con pasar para ganar. La regla de la casa «{ dachs-option-pass-repair }» lo impide.
dachs-box-passing-loses = Así que recordar compensa más que pasar.

dachs-print-goal = Reunid puntos para el tejón. Con dos jugadores gana quien llegue antes a { $two }, con tres a { $three } y con cuatro a { $four }.
dachs-print-deal = Mezclad las fichas y poned una en cada claro, con el número hacia arriba. Mezclad las tarjetas y ponedlas boca abajo en filas. Poned los marcadores redondos en el 0 de la pista de puntos.
dachs-print-start = Empieza quien sea más joven. Cada cual pone su peón en una ficha con un 1.
dachs-print-pieces = Tarjetas, fichas y marcadores
dachs-print-scores = La pista de puntos
dachs-print-scores-note = Deja esta página entera. Una estrella es la meta para tantos jugadores como muestra.

error-box-foods = Usa al menos { $least } comidas distintas.
error-box-tokens = Hace falta una ficha por cada uno de los { $clearings } claros, no { $count }.
error-box-starts = Al menos { $least } fichas deben tener el número 1, para que salgan los peones.
error-box-token-number = Ninguna ficha puede tener un número mayor que { $most }, porque no hay más tarjetas de comida.
error-box-too-close = Los claros { $one } y { $other } están demasiado cerca. Sepáralos.
error-box-path-twice = El camino { $value } aparece dos veces.
error-box-cut-off = Del claro 0 no se llega al claro { $clearing }. Añade un camino.
