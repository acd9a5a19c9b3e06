dare-title = Dare
dare-blurb = Roll as long as you dare: a 1 empties the pot.
dare-score = { $who } has { $score }
dare-pot = Hold, and bank the pot of { $pot }
dare-held = { $who } banks { $pot }.
dare-winner = { $who } wins!
dare-die =
    { $face ->
        [0] Roll the die
       *[other] Roll the die, which shows { $face }
    }
dare-rolled =
    { $face ->
        [1] { $who } rolls a 1 and loses the pot.
       *[other] { $who } rolls a { $face }.
    }
dare-ask =
    { $pot ->
        [0] { $who }, roll the die!
       *[other] { $who }, roll again or hold?
    }
dare-rule-roll = Roll the die as often as you dare. Each roll goes into the pot, but a 1 empties it and ends your turn.
dare-rule-hold = Hold, and the pot is yours. The first to { $target } points wins.
