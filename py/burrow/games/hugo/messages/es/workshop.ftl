hugo-box-track =
    { $track ->
        [forest] Bosque
        [mine] Mina
        [mountain] Montaña
       *[railway] Vía del tren
    }
hugo-box-track-help = Los sectores de la ruleta van en sentido horario desde arriba.
hugo-box-steps = Casillas
hugo-box-sectors = Sectores
hugo-box-sector = Sector { $number }
hugo-box-kind = Muestra
hugo-box-card = Carta
hugo-box-gold = oro
hugo-box-obstacle = obstáculo
hugo-box-cards = Cartas
hugo-box-cards-help = Cartas en total: { $cards }.
hugo-box-doors = Puertas
hugo-box-doors-help = Puertas en total: { $doors }.
hugo-box-door =
    { $door ->
        [gold] Familia y oro
        [free] Familia
       *[fail] Bruja
    }

hugo-box-scores = Un niño pequeño gana un saco en el { $percent } % de sus turnos. En este juego no se puede pasar.
hugo-box-mishaps = El niño queda fuera en el { $knockouts } % de las pistas, y la bruja gana el { $witch } % de las partidas.

hugo-print-deal = Mezclad las puertas y haced tres montones iguales, boca abajo. Por turnos, poned el peón en la flecha verde de una pista libre y tomad tres cartas de Hugo, boca arriba. Barajad las cartas con número y repartid tres a cada cual. Cada una de las cuatro pistas se recorre una vez, con su propia ruleta.
hugo-print-pieces = Cartas, puertas y sacos
hugo-print-cave = La cueva de la bruja
hugo-print-cave-note = Deja esta página entera. Aquí van las puertas, el mazo, los descartes y el oro. Un saco con un 5 vale cinco.
hugo-print-spinners = Las ruletas
hugo-print-spinners-note = Recórtalas y sujeta en cada una una flecha, sin apretar, con un encuadernador por los puntos. O haz girar un clip alrededor de la punta de un lápiz.

error-box-piles = Las puertas forman tres montones iguales, y con { $count } no se puede.
error-box-freeing = Al menos { $least } puertas deben liberar a la familia.
error-box-symbol = Una ruleta muestra «{ hugo-symbol }», así que la caja necesita de 1 a { $most } de esas cartas. Para prescindir de ellas, quita antes ese dibujo de todas las ruletas.
