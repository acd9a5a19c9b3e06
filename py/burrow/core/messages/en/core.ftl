### Words that the page and the terminal share, whatever the game.

## Default names: a pawn's animal, or the computer's character.

pawn-red = Fox
pawn-blue = Rabbit
pawn-purple = Bear
pawn-green = Frog
level-easy-name = Pip
level-medium-name = Nibs
level-hard-name = Rocco
level-expert-name = Olivia
name-given = { $name }
# Follows a name that two players share.
name-colour =
    { $colour ->
        [red] (red)
        [blue] (blue)
        [purple] (purple)
       *[green] (green)
    }

## Phrases for any scene.

label-pawn-here = { $who } stands here
label-in-turn = playing now
turn-of = It is { $who }’s turn.
prompt-far = { $who } plays next, far away. Send the link!
prompt-awaited = Waiting for { $who }, far away.
event-undone = { $who } takes it back.

## Looking back, in a game that has nothing of its own to say.

review-score =
    { $score ->
        [one] You scored { $score } point.
       *[other] You scored { $score } points.
    }
review-turns =
    { $turns ->
        [one] You played { $turns } turn, right to the end.
       *[other] You played { $turns } turns, right to the end.
    }

## The terminal.

play-ask =
    { $count ->
        [one] Your choice (1, or ? for the whole table):
       *[other] Your choice (1 to { $count }, or ? for the whole table):
    }
play-not-a-choice =
    { $count ->
        [one] Please type 1, then Enter.
       *[other] Please type a number from 1 to { $count }, then Enter.
    }
play-saved = The game is saved. Go on with: burrow play --resume { $file }
play-left = Goodbye! To keep a game for later, start it with --save FILE.
play-far = { $who } plays next, far away. To play every seat here, give --seats.
play-changed = The file has changed elsewhere, so the last move here does not count. This is how the game stands now.
story-checked =
    { $moves ->
        [one] { $title }: { $moves } move, by the rules.
       *[other] { $title }: { $moves } moves, all by the rules.
    }
story-unfinished = The game is not over yet.
