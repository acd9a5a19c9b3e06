lie-flat = Tabletten ligger fladt mellem os
toast-deleted-elsewhere = Dette spil er blevet slettet i en anden fane.
