### Hugo in the box editor, and on paper.

## The editor

hugo-box-track =
    { $track ->
        [forest] Forest
        [mine] Mine
        [mountain] Mountain path
       *[railway] Railway
    }
hugo-box-track-help = The spinner’s sectors go clockwise from the top.
hugo-box-steps = Steps
hugo-box-sectors = Sectors
hugo-box-sector = Sector { $number }
hugo-box-kind = Shows
hugo-box-card = Card
hugo-box-gold = gold
hugo-box-obstacle = obstacle
hugo-box-cards = Cards
hugo-box-cards-help = Cards in all: { $cards }.
hugo-box-doors = Doors
hugo-box-doors-help = Doors in all: { $doors }.
hugo-box-door =
    { $door ->
        [gold] Family and gold
        [free] Family
       *[fail] Witch
    }

## How a box plays

hugo-box-scores = A small child wins a sack in { $percent }% of its turns. Nobody can pass in this game.
hugo-box-mishaps = The child is knocked out on { $knockouts }% of the tracks, and the witch wins { $witch }% of games.

## Print and play

hugo-print-deal = Shuffle the doors into three equal piles, face down. In turn, put your pawn on the green arrow of a free track, and take three Hugo cards, face up. Shuffle the number cards, and deal three to each. You run each of the four tracks once, with its own spinner.
hugo-print-pieces = Cards, doors and sacks
hugo-print-cave = The witch’s cave
hugo-print-cave-note = Leave this page whole. It holds the doors, the cards to draw, the laid cards and the gold. A sack with a 5 counts as five.
hugo-print-spinners = The spinners
hugo-print-spinners-note = Cut them out, and fix an arrow loosely to each with a split pin through the dots. Or spin a paper clip round a pencil’s tip.

## What can be wrong with a box

error-box-piles = The doors lie in three equal piles, so use a multiple of 3, not { $count }.
error-box-freeing = At least { $least } doors must free the family.
error-box-symbol = A spinner shows “{ hugo-symbol }”, so the box needs 1 to { $most } of those cards. To do without them, first take that symbol off every spinner.
