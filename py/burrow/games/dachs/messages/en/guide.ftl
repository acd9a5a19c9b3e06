### Hallo Dachs! in the menu, the rules and the lesson.

dachs-title = Hallo Dachs!
dachs-blurb = Remember where the badger’s food is.
dachs-today = Today’s forest

## House rules

dachs-option-pass = Passing
dachs-option-pass-point = Always gives a point
dachs-option-pass-repair = Only makes up for rubbish
dachs-option-pass-help = In the rulebook a pass always gives a point. Instead it can give back only the points that rubbish took.
dachs-option-preview = A first look
dachs-option-preview-off = No
dachs-option-preview-on = Show six tiles
dachs-option-preview-help = Everybody may see the top row of tiles before the first turn.
dachs-option-target = Length
dachs-option-target-full = Full game
dachs-option-target-short = Short game
dachs-option-target-help = In a short game, 10 points win.
dachs-option-cubs = Cubs
dachs-option-cubs-help = A cub wins any token by finding just one food.

## The rules

dachs-rules-goal = Collect points for the badger. The first to have 25 wins; with three players 20, and with four 15.
dachs-rules-start = The youngest starts. Everybody puts their pawn on a token with a 1.
dachs-rules-move = On your turn, walk along a path to the next token, or stay on yours. Its number says how many foods you must find.
dachs-rules-hunt = Roll the die, then turn over a tile. Is it the food on the die? Then go on until you have found enough, and win the token. The red dots on its front are your points.
dachs-rules-miss = Another food ends your turn. All the tiles are turned back in their places, so look well and remember!
dachs-rules-rubbish = Rubbish ends your turn and costs a point. That tile leaves the game.
dachs-rules-pass = Instead of all this you may pass, and take one point.
dachs-rules-rulings = The game ends as soon as somebody has enough points. Nobody sees a token’s points until it is won, and then it leaves the forest. A pass is a whole turn, and your pawn stays put. You may walk to an empty clearing, which ends your turn, but not stay on one. If all three tiles of a food are face up, the die is rolled again. Nobody can have fewer than 0 points.
dachs-rules-ours = We designed the map of the forest, the points on the tokens, and the mix of tiles: three of each food, and five with rubbish.

## The lesson

dachs-lesson-place = Tap the token with a 1 to start there.
dachs-lesson-stay = A 1 means: find one food. Tap your token!
dachs-lesson-roll = Tap the die to see what the badger wants.
dachs-lesson-roll-again = One more food to find. Roll again!
dachs-lesson-guess = A strawberry! Try this tile.
dachs-lesson-walk = Walk to the 2. More foods, more points!
dachs-lesson-remember-snail = The snail! You have seen it. It was here.
dachs-lesson-remember-strawberry = Do you remember the strawberry? Here!
dachs-lesson-pass = You can also pass, and get one point.
dachs-lesson-last = One more token, and you win!
