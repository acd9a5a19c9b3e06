dachs-box-tiles = Tessere
dachs-box-tiles-help = Tessere in tutto: { $tiles }. I pulsanti danno una serie senza rifiuti.
dachs-box-tokens = Gettoni
dachs-box-tokens-help = C’è un gettone per ogni radura del bosco. Si mescolano a ogni partita.
dachs-box-token = Gettone { $number }
dachs-box-number = Numero
dachs-box-points = Punti
dachs-box-easy = Nessun numero oltre il { $number }
dachs-box-forest = Bosco
dachs-box-forest-help = Trascina una radura per spostarla. Toccane una e poi un’altra per unirle o separarle.
dachs-box-clearings = Radure
dachs-box-clearing = Radura { $number }
dachs-box-grow = Fai crescere un nuovo bosco

dachs-box-scores = Un bambino piccolo vince un gettone in { $percent } turni su 100.
dachs-box-passing = Chi passa sempre batte un bambino piccolo in { $child } partite su 100, e un adulto in { $parent }.
dachs-box-passing-pays = Quindi basta passare per vincere. La regola di casa «{ dachs-option-pass-repair }» lo impedisce.
dachs-box-passing-loses = Quindi ricordare conviene più che passare.

dachs-print-goal = Raccogliete punti per il tasso. In due vince chi arriva prima a { $two }, in tre a { $three } e in quattro a { $four }.
dachs-print-deal = Mescolate i gettoni e mettetene uno su ogni radura, col numero in su. Mescolate le tessere e disponetele coperte in file. Mettete i segnalini tondi sullo 0 del segnapunti.
dachs-print-start = Comincia chi è più giovane. Ognuno mette la sua pedina su un gettone con l’1.
dachs-print-pieces = Tessere, gettoni e segnalini
dachs-print-scores = Il segnapunti
dachs-print-scores-note = Lascia intera questa pagina. Una stella è il traguardo per tanti giocatori quanti ne mostra.

error-box-foods = Usa almeno { $least } cibi diversi.
error-box-tokens = Serve un gettone per ognuna delle { $clearings } radure, non { $count }.
error-box-starts = Almeno { $least } gettoni devono avere il numero 1, per far partire le pedine.
error-box-token-number = Nessun gettone può avere un numero oltre { $most }, perché non ci sono più tessere di cibo.
error-box-too-close = Le radure { $one } e { $other } sono troppo vicine. Allontanale.
error-box-path-twice = Il sentiero { $value } c’è due volte.
error-box-cut-off = Dalla radura 0 non si arriva alla radura { $clearing }. Aggiungi un sentiero.
