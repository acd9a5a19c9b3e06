animal-fox = Räven
animal-rabbit = Kaninen
animal-bear = Björnen
animal-frog = Grodan
animal-hedgehog = Igelkotten
animal-mouse = Musen
animal-cat = Katten
animal-deer = Rådjuret
