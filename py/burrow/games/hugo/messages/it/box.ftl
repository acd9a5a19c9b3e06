hugo-likeness = { $steps } passi
