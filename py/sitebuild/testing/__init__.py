"""`build.py test`, and the browsers and broker that tests and benchmarks share."""
