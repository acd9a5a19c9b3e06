animal-fox = Fuchs
animal-rabbit = Hase
animal-bear = Bär
animal-frog = Frosch
animal-hedgehog = Igel
animal-mouse = Maus
animal-cat = Katze
animal-deer = Reh
