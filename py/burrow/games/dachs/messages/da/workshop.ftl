dachs-box-tiles = Kort
dachs-box-tiles-help = Kort i alt: { $tiles }. Knapperne giver et sæt uden skrald.
dachs-box-tokens = Brikker
dachs-box-tokens-help = Der er én brik til hver lysning i skoven. De blandes før hvert spil.
dachs-box-token = Brik { $number }
dachs-box-number = Tal
dachs-box-points = Point
dachs-box-easy = Intet tal over { $number }
dachs-box-forest = Skov
dachs-box-forest-help = Træk i en lysning for at flytte den. Tryk på én og så en anden for at forbinde eller skille dem.
dachs-box-clearings = Lysninger
dachs-box-clearing = Lysning { $number }
dachs-box-grow = Lad en ny skov gro

dachs-box-scores = Et lille barn vinder en brik i { $percent } % af sine ture.
dachs-box-passing = Den, der kun melder pas, slår et lille barn i { $child } % af spillene og en voksen i { $parent } %.
dachs-box-passing-pays = Man vinder altså ved bare at melde pas. Husreglen “{ dachs-option-pass-repair }” forhindrer det.
dachs-box-passing-loses = Det betaler sig altså bedre at huske end at melde pas.

dachs-print-goal = Saml point til grævlingen. Med to spillere vinder den, der først har { $two }, med tre { $three } og med fire { $four }.
dachs-print-deal = Bland brikkerne, og læg én i hver lysning med tallet opad. Bland kortene, og læg dem i rækker med bagsiden op. Læg jeres runde markører på pointbanens 0.
dachs-print-start = Den yngste begynder. Alle stiller deres figur på en brik med et 1-tal.
dachs-print-pieces = Kort, brikker og markører
dachs-print-scores = Pointbanen
dachs-print-scores-note = Lad siden være hel. En stjerne er målet for så mange spillere, som den viser.

error-box-foods = Brug mindst { $least } forskellige slags mad.
error-box-tokens = Der skal være en brik til hver af de { $clearings } lysninger, ikke { $count }.
error-box-starts = Mindst { $least } brikker skal have tallet 1, så figurerne kan starte på dem.
error-box-token-number = Ingen brik må have et tal over { $most }, for flere madkort er der ikke.
error-box-too-close = Lysningerne { $one } og { $other } ligger for tæt. Flyt dem fra hinanden.
error-box-path-twice = Stien { $value } er der to gange.
error-box-cut-off = Man kan ikke komme fra lysning 0 til lysning { $clearing }. Tilføj en sti.
