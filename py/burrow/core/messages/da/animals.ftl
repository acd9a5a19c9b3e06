animal-fox = Ræven
animal-rabbit = Kaninen
animal-bear = Bjørnen
animal-frog = Frøen
animal-hedgehog = Pindsvinet
animal-mouse = Musen
animal-cat = Katten
animal-deer = Hjorten
