dachs-likeness = { $tiles } brikker
