hugo-likeness = { $steps } steps
