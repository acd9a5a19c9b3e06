box-choice = Spielschachtel
box-choice-help = Ein schnelles Spiel bringt immer seine eigene Schachtel mit.
box-standard = Die Standardschachtel
box-own = Meine Schachtel
box-make = Schachtel anlegen
box-edit = { $name } ändern
box-unfinished = (nicht fertig)

box-title = Schachtel für { $game }
box-back = Zurück
box-name = Name
box-contents = In der Schachtel
box-numeral = { $number }
box-fewer = { $name }: weniger
box-more = { $name }: mehr
box-remove = Entfernen: { $name }
box-point = { $across } % von links, { $down } % von oben, Wege zu { $list }
box-point-keys = Tastatur: Enter tippt an, die Pfeiltasten verschieben, Entf entfernt.
box-ready = Diese Schachtel ist spielbereit.
box-fault-count = Es müssen insgesamt { $least } bis { $most } sein, nicht { $count }.
box-out-of-range = Hier passt nur eine ganze Zahl von { $least } bis { $most }.
box-use = Damit spielen
box-send = Schachtel senden
box-export = Als Datei speichern
box-copy = Kopie anlegen
box-copied = Du änderst jetzt eine Kopie.
box-other-tab = Diese Schachtel wurde in einem anderen Tab geändert. Du arbeitest in einer Kopie weiter.
note-box-added = Die Schachtel ist jetzt auf diesem Gerät gespeichert.
note-box-known = Diese Schachtel war schon da.
box-namesake-question = Du hast schon eine Schachtel namens „{ $name }“. Soll die neue sie ersetzen? Behältst du beide, heißt die neue „{ $other }“.
box-replace = Ersetzen
box-keep-both = Beide behalten

box-plays = So spielt sie sich
box-mend-first = Behebe zuerst, was nicht stimmt.
box-length = Ein Spiel dauert etwa { $mixed } Min. für ein kleines Kind mit einem Erwachsenen und { $children } Min. für zwei kleine Kinder.
box-endless = Spiele, die nach Stunden abgebrochen wurden, sodass die Zeiten zu niedrig sind: { $games }.
box-trial-basis =
    Aus { $games } simulierten Spielen zu zweit, { $rules ->
        [house] mit euren Hausregeln
       *[rulebook] ohne Hausregeln
    }. Echte Kinder spielen anders.

print = Drucken und spielen
print-now = Drucken
print-help = { $pages } Seiten, für A4 oder Letter. Drucke einseitig auf festes Papier, in 100 %. Du brauchst Schere und Kleber.
print-board = Spielplan, Teil { $part }
print-board-note = Schneide an der durchgezogenen Linie. Lege die Teile 1 und 2 über 3 und 4 und klebe jedes auf die grauen Laschen seiner Nachbarn.
print-folded-note = Falte an der gestrichelten Linie, die Bilder nach außen, und klebe die Hälften zusammen. Schneide dann an den durchgezogenen Linien.
print-die = Würfel und Figuren
print-die-note = Schneide an den durchgezogenen Linien und falte an den gestrichelten. Klebe die grauen Laschen in den Würfel. Klebe jede Figur Rücken an Rücken und klappe ihre Füße aus.

error-no-box = Diese Schachtel ist nicht mehr auf diesem Gerät.
error-box-damaged = Diese Schachtel ist beschädigt und lässt sich nicht öffnen.
error-box-form = In der Schachtel darf nicht { $value } stehen. Nötig ist etwas wie { $example }.
error-box-key = In einer Schachtel gibt es dort kein { $value }. Möglich sind: { $known }.
error-box-missing = In der Schachtel fehlt „{ $key }“. Gib alles an: { $known }.
error-box-number = „{ $key }“ muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $value }.
error-box-count = „{ $key }“: { box-fault-count }
