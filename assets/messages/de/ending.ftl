ending-score = { $who }: { $score }
ending-void = zählt nicht
ending-won = hat gewonnen
ending-earned = Neu im Bau von { $who }
ending-pick = Geschenk aussuchen
ending-next-stop = Nächste Station
ending-map = Karte
ending-good-night = Gute Nacht
