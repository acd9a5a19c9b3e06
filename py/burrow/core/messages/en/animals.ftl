### An animal as the name of a person who has none.

animal-fox = Fox
animal-rabbit = Rabbit
animal-bear = Bear
animal-frog = Frog
animal-hedgehog = Hedgehog
animal-mouse = Mouse
animal-cat = Cat
animal-deer = Deer
