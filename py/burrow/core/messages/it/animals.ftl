animal-fox = Volpe
animal-rabbit = Coniglio
animal-bear = Orso
animal-frog = Rana
animal-hedgehog = Riccio
animal-mouse = Topo
animal-cat = Gatto
animal-deer = Cervo
