# A model-written translation of the English journey.ftl.

dachs-stop-first-hunt = El tejón tiene hambre. ¡Busca su comida!
dachs-stop-snail = Un bocado nuevo: ¡el caracol!
dachs-stop-two-foods = El dos significa: ¡busca dos bocados!
dachs-stop-race = Pip también juega. ¿Quién llega antes a la estrella?
dachs-stop-rubbish = ¡Cuidado con la basura! Cuesta un punto.
dachs-stop-blueberries = ¡Arándanos! Gana a Pip y llegará el verano.
dachs-stop-first-look = Primero puedes echar un vistazo. ¡Mira bien!
dachs-stop-three-foods = ¡Tres bocados dan aún más puntos!
dachs-stop-night = ¡Llena la cesta antes de que llegue la noche!
dachs-stop-ladybird = Un bocado nuevo: ¡la mariquita!
dachs-stop-deep-forest = El bosque ha crecido. ¡Elige tu camino!
dachs-stop-more-rubbish = ¡Más basura! Gana a Nibs y llegará el otoño.
dachs-stop-blackberry = ¡Las moras están maduras!
dachs-stop-two-rivals = Ahora sois tres. ¡Fíjate en sus tarjetas!
dachs-stop-triplets = ¡Cada bocado está escondido tres veces!
dachs-stop-cub = Nibs juega de cachorro: ¡le basta un bocado!
dachs-stop-four-foods = Cuatro bocados seguidos. ¿Te atreves?
dachs-stop-twenty-tiles = ¡Veinte tarjetas! Gana a Rocco y llegará el invierno.
dachs-stop-nap = ¡Ahora una siesta siempre da un punto!
dachs-stop-short-day = En invierno los días son cortos. ¡Llena la cesta a tiempo!
dachs-stop-five-foods = ¡Cinco bocados dan más puntos que nada!
dachs-stop-three-rivals = ¡Juegan Rocco, Nibs y Pip!
dachs-stop-rubbish-heap = Cinco tarjetas esconden basura. ¡Cuidado!
dachs-stop-old-forest = ¡Este es el gran bosque del juego de verdad!
dachs-stop-rulebook = ¡El juego de verdad, contra Olivia!
