### Hallo Dachs! in the box editor, and on paper.

## The editor

dachs-box-tiles = Tiles
dachs-box-tiles-help = Tiles in all: { $tiles }. The buttons give a set without rubbish.
dachs-box-tokens = Tokens
dachs-box-tokens-help = There is one token for each clearing of the forest. They are shuffled for every game.
dachs-box-token = Token { $number }
dachs-box-number = Number
dachs-box-points = Points
dachs-box-easy = No number above { $number }
dachs-box-forest = Forest
dachs-box-forest-help = Drag a clearing to move it. Tap one and then another to join or part them.
dachs-box-clearings = Clearings
dachs-box-clearing = Clearing { $number }
dachs-box-grow = Grow a new forest

## How a box plays

dachs-box-scores = A small child wins a token in { $percent }% of its turns.
dachs-box-passing = Somebody who only passes beats a small child in { $child }% of games, and a grown-up in { $parent }%.
dachs-box-passing-pays = So just passing wins. The house rule “{ dachs-option-pass-repair }” stops that.
dachs-box-passing-loses = So remembering pays better than passing.

## Print and play

dachs-print-goal = Collect points for the badger. With two players the first to have { $two } wins, with three { $three }, and with four { $four }.
dachs-print-deal = Shuffle the tokens, and lay one on each clearing with its number up. Shuffle the tiles, and lay them face down in rows. Put your round marker on the 0 of the score track.
dachs-print-start = The youngest starts. Everybody puts their pawn on a token with a 1.
dachs-print-pieces = Tiles, tokens and markers
dachs-print-scores = The score track
dachs-print-scores-note = Leave this page whole. A star is the goal for as many players as it shows.

## What can be wrong with a box

error-box-foods = Use at least { $least } different foods.
error-box-tokens = There must be a token for each of the { $clearings } clearings, not { $count }.
error-box-starts = At least { $least } tokens must have the number 1, for the pawns to start on.
error-box-token-number = No token’s number may be above { $most }, since there are no more food tiles than that.
error-box-too-close = Clearings { $one } and { $other } are too close. Move them apart.
error-box-path-twice = The path { $value } is there twice.
error-box-cut-off = There is no way from clearing 0 to clearing { $clearing }. Add a path.
