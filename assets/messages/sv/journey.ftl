error-no-journey = Det här spelet har ingen resa.
