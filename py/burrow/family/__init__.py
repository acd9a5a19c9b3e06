"""What a device keeps of its people: their results, burrows and difficulty."""
