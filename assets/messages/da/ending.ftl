ending-score = { $who }: { $score }
ending-void = tæller ikke
ending-won = har vundet
ending-earned = Nyt i hulen hos { $who }
ending-pick = Vælg en gave
ending-next-stop = Næste stop
ending-map = Kort
ending-good-night = Godnat
