dachs-likeness = { $tiles } tessere
