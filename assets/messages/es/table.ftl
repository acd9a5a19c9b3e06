lie-flat = La tableta está tumbada entre nosotros
toast-deleted-elsewhere = Esta partida se ha borrado en otra pestaña.
