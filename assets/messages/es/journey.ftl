error-no-journey = Este juego no tiene viaje.
