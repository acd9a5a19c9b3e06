hugo-likeness = { $steps } casillas
