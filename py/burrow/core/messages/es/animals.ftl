animal-fox = Zorro
animal-rabbit = Conejo
animal-bear = Oso
animal-frog = Rana
animal-hedgehog = Erizo
animal-mouse = Ratón
animal-cat = Gato
animal-deer = Ciervo
