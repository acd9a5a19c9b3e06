hugo-likeness = { $steps } Felder
