install-now = Jetzt installieren
install-why = Ein Browser kann deine Spiele und Baue löschen, wenn du länger nicht da bist. Safari tut das nach einer Woche. Eine installierte App behält sie.
install-ios = Tippe im Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“.
install-mac = Wähle in Safari im Menü „Ablage“ den Punkt „Zum Dock hinzufügen“.
install-firefox = Wenn Firefox fragt, erlaube Burrow, seine Daten zu behalten. Das schützt deine Spiele auch ohne Installation.
install-other = Wähle im Menü deines Browsers „Installieren“ oder „Zum Startbildschirm hinzufügen“.
install-move = Die App ist zuerst leer. Um deine Spiele mitzunehmen, tippe hier auf „{ shelf-export }“. Tippe dann in der App auf „{ import }“ und wähle diese Datei.
install-links = Ein angetippter Link öffnet sich im Browser, nicht in der App. Kopiere ihn und füge ihn in der App unter „{ import }“ ein.
