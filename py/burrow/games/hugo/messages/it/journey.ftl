# A model-written translation of the English journey.ftl.

hugo-stop-gold = Vai sull’oro e gioca la carta con lo stesso segno!
hugo-stop-jump = C’è qualcosa sulla strada! Saltalo.
hugo-stop-duck = Una carta nuova: ora Hugo sa abbassarsi!
hugo-stop-gold-door = Dietro una delle porte c’è dell’oro!
hugo-stop-longer = Le piste sono più lunghe. A piccoli passi trovi più oro!
hugo-stop-witch = Dietro la tua porta può esserci la strega. Allora provane un’altra!
hugo-stop-left = Una carta nuova: Hugo sa scansarsi a sinistra!
hugo-stop-obstacles = Ci sono più ostacoli. Prima guarda le tue carte!
hugo-stop-right = L’ultima carta nuova: Hugo sa scansarsi a destra!
hugo-stop-two-rivals = Si corre in tre! Se una pista è occupata, aspetti il tuo turno.
hugo-stop-steep-mountain = Ora la montagna è pericolosa. Tieni da parte le frecce a sinistra e a destra!
hugo-stop-steep-mine = Anche la miniera è pericolosa. Attenzione alle tue tre vite!
hugo-stop-spinners = Ecco le ruote vere. Ogni pista vuole carte diverse!
hugo-stop-six-steps = Ora ogni pista ha sei caselle. Più spazio per l’oro!
hugo-stop-three-rivals = Si corre in quattro: c’è qualcuno su ogni pista!
hugo-stop-die = Ora è il dado a dire quanto avanzi. Poi gira la ruota e guarda che cosa incontri!
hugo-stop-nine-steps = Nove caselle per pista! Se puoi, tieni tre carte diverse.
hugo-stop-rest = Se perdi tutte e tre le vite, devi riposare un po’.
hugo-stop-gold-doors = Ora tre porte nascondono dell’oro!
hugo-stop-one-door = La strega ti lascia aprire una sola porta. Buona fortuna!
hugo-stop-eleven-steps = Undici caselle per pista. È quasi il gioco vero!
hugo-stop-rulebook = Il gioco vero, con le piste intere. Libera la famiglia di Hugo!
