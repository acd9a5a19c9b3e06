hugo-likeness = { $steps } felter
