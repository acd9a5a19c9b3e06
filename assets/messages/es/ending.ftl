ending-score = { $who }: { $score }
ending-void = no cuenta
ending-won = ha ganado
ending-earned = Nuevo en la madriguera de { $who }
ending-pick = Elige un regalo
ending-next-stop = Próxima parada
ending-map = Mapa
ending-good-night = Buenas noches
