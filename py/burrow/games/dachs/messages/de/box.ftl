dachs-likeness = { $tiles } Kärtchen
