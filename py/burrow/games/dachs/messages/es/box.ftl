dachs-likeness = { $tiles } losetas
