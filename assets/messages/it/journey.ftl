error-no-journey = Questo gioco non ha un viaggio.
