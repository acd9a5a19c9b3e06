dachs-box-tiles = Brickor
dachs-box-tiles-help = Brickor sammanlagt: { $tiles }. Knapparna ger en uppsättning utan skräp.
dachs-box-tokens = Polletter
dachs-box-tokens-help = Det finns en pollett för varje glänta i skogen. De blandas inför varje spel.
dachs-box-token = Pollett { $number }
dachs-box-number = Siffra
dachs-box-points = Poäng
dachs-box-easy = Ingen siffra över { $number }
dachs-box-forest = Skog
dachs-box-forest-help = Dra en glänta för att flytta den. Tryck på en och sedan en annan för att förbinda eller skilja dem.
dachs-box-clearings = Gläntor
dachs-box-clearing = Glänta { $number }
dachs-box-grow = Låt en ny skog växa

dachs-box-scores = Ett litet barn vinner en pollett i { $percent } % av sina drag.
dachs-box-passing = Den som bara passar slår ett litet barn i { $child } % av spelen och en vuxen i { $parent } %.
dachs-box-passing-pays = Att bara passa vinner alltså. Husregeln ”{ dachs-option-pass-repair }” stoppar det.
dachs-box-passing-loses = Det lönar sig alltså bättre att minnas än att passa.

dachs-print-goal = Samla poäng åt grävlingen. Med två spelare vinner den som först har { $two }, med tre { $three } och med fyra { $four }.
dachs-print-deal = Blanda polletterna och lägg en i varje glänta med siffran uppåt. Blanda brickorna och lägg dem nedvända i rader. Lägg era runda markörer på poängbanans 0.
dachs-print-start = Den yngsta börjar. Alla ställer sin pjäs på en pollett med en 1:a.
dachs-print-pieces = Brickor, polletter och markörer
dachs-print-scores = Poängbanan
dachs-print-scores-note = Lämna sidan hel. En stjärna är målet för så många spelare som visas.

error-box-foods = Använd minst { $least } olika sorters mat.
error-box-tokens = Det behövs en pollett för var och en av de { $clearings } gläntorna, inte { $count }.
error-box-starts = Minst { $least } polletter måste ha siffran 1, så att pjäserna kan starta där.
error-box-token-number = Ingen pollett får ha en siffra över { $most }, för fler matbrickor finns det inte.
error-box-too-close = Gläntorna { $one } och { $other } ligger för nära. Flytta isär dem.
error-box-path-twice = Stigen { $value } finns två gånger.
error-box-cut-off = Det går inte att komma från glänta 0 till glänta { $clearing }. Lägg till en stig.
