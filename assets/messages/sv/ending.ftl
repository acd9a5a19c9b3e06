ending-score = { $who }: { $score }
ending-void = räknas inte
ending-won = har vunnit
ending-earned = Nytt i grytet hos { $who }
ending-pick = Välj en present
ending-next-stop = Nästa stopp
ending-map = Karta
ending-good-night = God natt
