lie-flat = Il tablet è appoggiato in mezzo a noi
toast-deleted-elsewhere = Questa partita è stata eliminata in un’altra scheda.
