"""What a grown-up can see and change in their corner."""
