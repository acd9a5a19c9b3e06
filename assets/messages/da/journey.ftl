error-no-journey = Dette spil har ingen rejse.
