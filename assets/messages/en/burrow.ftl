### A child’s burrow, and her pick after a game.

## The burrow

burrow-title = { $who }’s burrow
burrow-animal = { $who }
burrow-room-den = The bedroom
burrow-room-pantry = The pantry
burrow-room-playroom = The playroom
burrow-room-garden = The garden
burrow-room-grotto = The crystal cave
burrow-room-lookout = The star room
burrow-new-room = A new room!
burrow-waiting = A present is waiting!
burrow-present = Presents to pick: { $count }
burrow-gift = A gift from far away
burrow-count = earned { $count } times
burrow-worn = being worn
burrow-go = Go to a room

## Moving a thing without dragging it

burrow-lift = Move
burrow-leave = Leave it where it is
burrow-where = Where shall it go?
burrow-carry = Carry it to a room
burrow-put = Put down
burrow-spot-high-left = Up on the left
burrow-spot-high-middle = Up in the middle
burrow-spot-high-right = Up on the right
burrow-spot-low-left = On the floor, on the left
burrow-spot-low-middle = On the floor, in the middle
burrow-spot-low-right = On the floor, on the right

## What happens, for a screen reader. It follows the thing’s name.

burrow-does-sleep = { $who } is fast asleep.
burrow-does-sit = { $who } bounces on the cushions.
burrow-does-bathe = { $who } splashes in the foam.
burrow-does-rock = { $who } goes for a ride.
burrow-does-swing = { $who } swings to and fro.
burrow-does-jump = { $who } jumps higher and higher.
burrow-does-slide = { $who } climbs up and slides down.
burrow-does-eat = { $who } has a taste. Yum!
burrow-does-music = { $who } dances to the music.
burrow-does-kick = { $who } gives a push. What a tumble!
burrow-does-drive = Across the room, and back again!
burrow-does-fly = Up, and once round the room!
burrow-does-spin = Round and round and round!
burrow-does-hug = { $who } has a cuddle.
burrow-does-surprise = Somebody pops out, and { $who } giggles.
burrow-does-shine = Everything sparkles!
burrow-does-light = It gets dark, and the light glows.
burrow-does-water = { $who } waters the plant, and it grows.
burrow-does-greet = { $who } waves to the visitor.
burrow-does-wear = { $who } has something new to wear.
burrow-stops-sleep = { $who } wakes up.
burrow-stops-light = It is bright again.
burrow-stops-wear = { $who } is bareheaded again.

## The pick after a game

pick-title = Pick one for your burrow!
pick-for = for { $who }
pick-done = { $who } has picked.
pick-later = Pick later

## The things

thing-bed = A bed
thing-honey = A pot of honey
thing-armchair = An armchair
thing-sofa = A sofa
thing-table = A toadstool table
thing-stove = A stove
thing-bath = A bathtub
thing-wardrobe = A wardrobe
thing-clock = A cuckoo clock
thing-lamp = A lamp
thing-piano = A piano
thing-tent = A tent
thing-aquarium = A fishbowl
thing-radio = A radio
thing-teapot = A teapot
thing-telescope = A telescope
thing-swing = A swing
thing-slide = A slide
thing-trampoline = A trampoline
thing-horse = A rocking horse
thing-blocks = Building blocks
thing-jack = A jack-in-the-box
thing-top = A spinning top
thing-teddy = A teddy
thing-ball = A ball
thing-drum = A drum
thing-trumpet = A trumpet
thing-guitar = A guitar
thing-train = A train
thing-tractor = A tractor
thing-engine = A fire engine
thing-rocket = A rocket
thing-kite = A kite
thing-balloon = A balloon
thing-helicopter = A helicopter
thing-wand = A magic wand
thing-sunflower = A sunflower
thing-tulip = A tulip
thing-cactus = A cactus
thing-rose = A rose
thing-clover = A lucky clover
thing-fir = A fir tree
thing-palm = A palm tree
thing-fern = A fern
thing-mushroom = A toadstool
thing-apple-tree = An apple tree
thing-snail = A snail
thing-bee = A bee
thing-butterfly = A butterfly
thing-turtle = A tortoise
thing-duck = A duck
thing-penguin = A penguin
thing-dinosaur = A dinosaur
thing-bat = A bat
thing-snowman = A snowman
thing-ghost = A friendly ghost
thing-octopus = An octopus
thing-sheep = A sheep
thing-bird = A bird
thing-dragon = A dragon
thing-hat-party = A party hat
thing-hat-crown = A crown
thing-hat-straw = A straw hat
thing-hat-bobble = A bobble hat
thing-hat-pirate = A pirate’s hat
thing-hat-wizard = A wizard’s hat
thing-hat-chef = A cook’s hat
thing-hat-acorn = An acorn cap
thing-hat-toadstool = A toadstool hat
thing-hat-helmet = A firefighter’s helmet
thing-hat-propeller = A propeller cap
thing-hat-top = A top hat
thing-hat-bow = A big bow
thing-hat-flowers = A crown of flowers
thing-cake = A slice of cake
thing-cookie = A biscuit
thing-icecream = An ice cream
