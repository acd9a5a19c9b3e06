lie-flat = Tablet lies flat between us
toast-deleted-elsewhere = This game was deleted in another tab.
