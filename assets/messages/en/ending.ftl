ending-score = { $who }: { $score }
ending-void = does not count
ending-won = has won
ending-earned = New in the burrow of { $who }
ending-pick = Pick a present
ending-next-stop = Next stop
ending-map = Map
ending-good-night = Good night
