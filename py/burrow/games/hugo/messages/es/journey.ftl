# A model-written translation of the English journey.ftl.

hugo-stop-gold = ¡Ve al oro y juega la carta con el mismo dibujo!
hugo-stop-jump = ¡Hay algo en el camino! Sáltalo.
hugo-stop-duck = ¡Una carta nueva: ahora Hugo sabe agacharse!
hugo-stop-gold-door = ¡Detrás de una de las puertas hay oro!
hugo-stop-longer = Las pistas son más largas. ¡Con pasos cortos encuentras más oro!
hugo-stop-witch = La bruja puede estar tras tu puerta. ¡Entonces prueba otra!
hugo-stop-left = ¡Una carta nueva: Hugo sabe esquivar a la izquierda!
hugo-stop-obstacles = Hay más obstáculos. ¡Mira primero tus cartas!
hugo-stop-right = ¡La última carta nueva: Hugo sabe esquivar a la derecha!
hugo-stop-two-rivals = ¡Tres en la carrera! Si una pista está ocupada, esperas tu turno.
hugo-stop-steep-mountain = Ahora la montaña es peligrosa. ¡Guarda las flechas izquierda y derecha!
hugo-stop-steep-mine = La mina también es peligrosa. ¡Cuida tus tres vidas!
hugo-stop-spinners = Estas son las ruletas de verdad. ¡Cada pista pide otras cartas!
hugo-stop-six-steps = Ahora cada pista tiene seis casillas. ¡Más sitio para el oro!
hugo-stop-three-rivals = ¡Cuatro en la carrera: hay alguien en cada pista!
hugo-stop-die = Ahora el dado dice cuánto avanzas. ¡Luego gira para ver qué encuentras!
hugo-stop-nine-steps = ¡Nueve casillas por pista! Si puedes, guarda tres cartas distintas.
hugo-stop-rest = Si pierdes las tres vidas, tienes que descansar un rato.
hugo-stop-gold-doors = ¡Ahora tres de las puertas esconden oro!
hugo-stop-one-door = La bruja solo te deja abrir una puerta. ¡Suerte!
hugo-stop-eleven-steps = Once casillas por pista. ¡Ya es casi el juego de verdad!
hugo-stop-rulebook = El juego de verdad, con las pistas enteras. ¡Libera a la familia de Hugo!
