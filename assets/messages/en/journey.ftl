error-no-journey = This game has no journey.
