hugo-likeness = { $steps } steg
