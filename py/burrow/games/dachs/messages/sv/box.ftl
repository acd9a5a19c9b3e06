dachs-likeness = { $tiles } brickor
