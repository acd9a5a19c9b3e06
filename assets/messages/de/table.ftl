lie-flat = Das Tablet liegt flach zwischen uns
toast-deleted-elsewhere = Dieses Spiel wurde in einem anderen Tab gelöscht.
