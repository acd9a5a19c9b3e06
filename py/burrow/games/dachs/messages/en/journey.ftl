### The one new thing at each stop of the journey. Each is read aloud to a child.

dachs-stop-first-hunt = The badger is hungry. Find his food!
dachs-stop-snail = Something new to eat: a snail!
dachs-stop-two-foods = A two means: find two foods!
dachs-stop-race = Pip plays too. Who gets to the star first?
dachs-stop-rubbish = Look out, rubbish! It costs a point.
dachs-stop-blueberries = Blueberries! Beat Pip, and summer comes.
dachs-stop-first-look = You may peek first. Look well!
dachs-stop-three-foods = Three foods give even more points!
dachs-stop-night = Fill the basket before night falls!
dachs-stop-ladybird = Something new to eat: a ladybird!
dachs-stop-deep-forest = The forest has grown. Choose your way!
dachs-stop-more-rubbish = More rubbish! Beat Nibs, and autumn comes.
dachs-stop-blackberry = The blackberries are ripe!
dachs-stop-two-rivals = Now there are three of you. Watch their tiles!
dachs-stop-triplets = Every food is hidden three times!
dachs-stop-cub = Nibs plays as a cub, and needs only one food!
dachs-stop-four-foods = Four foods in a row. Do you dare?
dachs-stop-twenty-tiles = Twenty tiles! Beat Rocco, and winter comes.
dachs-stop-nap = Now a nap always gives a point!
dachs-stop-short-day = Winter days are short. Fill the basket in time!
dachs-stop-five-foods = Five foods give the most points of all!
dachs-stop-three-rivals = Rocco, Nibs and Pip all play!
dachs-stop-rubbish-heap = Five tiles hide rubbish. Take care!
dachs-stop-old-forest = This is the great forest of the real game!
dachs-stop-rulebook = The real game, against Olivia!
