# A model-written translation of the English core.ftl.

pawn-red = Zorro
pawn-blue = Conejo
pawn-purple = Oso
pawn-green = Rana
level-easy-name = Pip
level-medium-name = Nibs
level-hard-name = Rocco
level-expert-name = Olivia
name-given = { $name }
name-colour =
    { $colour ->
        [red] (rojo)
        [blue] (azul)
        [purple] (morado)
       *[green] (verde)
    }

label-pawn-here = { $who } está aquí
label-in-turn = le toca
turn-of = Le toca a { $who }.
prompt-far = Le toca a { $who }, que está lejos. ¡Envía el enlace!
prompt-awaited = Esperamos a { $who }, que está lejos.
event-undone = { $who } deshace la jugada.

review-score =
    { $score ->
        [one] Has conseguido un punto.
       *[other] Has conseguido { $score } puntos.
    }
review-turns =
    { $turns ->
        [one] Has jugado un turno, hasta el final.
       *[other] Has jugado { $turns } turnos, hasta el final.
    }

play-ask =
    { $count ->
        [one] Tu elección (1, o ? para ver toda la mesa):
       *[other] Tu elección (de 1 a { $count }, o ? para ver toda la mesa):
    }
play-not-a-choice =
    { $count ->
        [one] Escribe 1 y pulsa Intro.
       *[other] Escribe un número de 1 a { $count } y pulsa Intro.
    }
play-saved = La partida está guardada. Sigue con: burrow play --resume { $file }
play-left = ¡Adiós! Para guardar una partida para luego, empiézala con --save ARCHIVO.
play-far = Le toca a { $who }, que está lejos. Con --seats todos los puestos se juegan aquí.
play-changed = El archivo ha cambiado en otro sitio, así que la última jugada de aquí no cuenta. Así está ahora la partida.
story-checked =
    { $moves ->
        [one] { $title }: { $moves } jugada, según las reglas.
       *[other] { $title }: { $moves } jugadas, todas según las reglas.
    }
story-unfinished = La partida aún no ha terminado.
