ending-score = { $who }: { $score }
ending-void = non conta
ending-won = ha vinto
ending-earned = Novità nella tana di { $who }
ending-pick = Scegli un regalo
ending-next-stop = Prossima tappa
ending-map = Mappa
ending-good-night = Buonanotte
