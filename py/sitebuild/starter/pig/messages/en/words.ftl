pig-title = Pig
pig-blurb = Roll as long as you dare: a 1 empties the pot.
pig-score = { $who } has { $score }
pig-pot = Hold, and bank the pot of { $pot }
pig-held = { $who } banks { $pot }.
pig-winner = { $who } wins!
pig-die =
    { $face ->
        [0] Roll the die
       *[other] Roll the die, which shows { $face }
    }
pig-rolled =
    { $face ->
        [1] { $who } rolls a 1 and loses the pot.
       *[other] { $who } rolls a { $face }.
    }
pig-ask =
    { $pot ->
        [0] { $who }, roll the die!
       *[other] { $who }, roll again or hold?
    }
pig-rule-roll = Roll the die as often as you dare. Each roll goes into the pot, but a 1 empties it and ends your turn.
pig-rule-hold = Hold, and the pot is yours. The first to { $target } points wins.
