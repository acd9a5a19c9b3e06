dachs-likeness = { $tiles } tiles
