install-now = Installa ora
install-why = Se non torni per un po’, il browser può cancellare partite e tane. Safari lo fa dopo una settimana. Un’app installata le conserva.
install-ios = Tocca Condividi nel browser, poi «Aggiungi alla schermata Home».
install-mac = Nel menu File di Safari scegli «Aggiungi al Dock».
install-firefox = Se Firefox lo chiede, permetti a Burrow di conservare i suoi dati. Così le partite sono protette senza installare nulla.
install-other = Nel menu del browser scegli «Installa» o «Aggiungi a schermata Home».
install-move = All’inizio l’app è vuota. Per portare con te le partite, tocca qui «{ shelf-export }». Poi nell’app tocca «{ import }» e scegli quel file.
install-links = Un link che tocchi si apre nel browser, non nell’app. Copialo e incollalo nell’app, in «{ import }».
