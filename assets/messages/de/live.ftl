welcome = { $name } lädt dich zu { $game } ein
welcome-back = { $game } mit { $name } weiterspielen?
join-waiting = Das Spiel von { $name } wird geholt …
join-patience = Wenn es lange dauert, bitte darum, das Spiel zu öffnen. Dann geht es von selbst los.
invite = Einladen
invite-whom = Jeder Gast hat eine eigene Einladung
live-trust = Wer die Einladung hat, kann das ganze Spiel sehen. Schick sie nur Menschen, denen du vertraust.
live-down = Es gibt keine Verbindung. Burrow versucht es weiter.
live-send = Zug als Link senden
live-again = Das nächste Spiel hat begonnen. Spiel gleich noch einmal mit!
note-overruled = Ein anderes Gerät hat auch für { $who } gezogen, und dieser Zug gilt.
presence-here = { $name } ist da
presence-away = { $name } ist gerade weg
presence-invited = { $name } ist noch nicht da
presence-down = { $name } hat keine Verbindung
react = Ein Bild schicken
reaction-wave = Winken
reaction-applause = Klatschen
reaction-giggle = Kichern
reaction-heart = Ein Herz
reacted =
    { $reaction ->
        [wave] { $who } winkt.
        [applause] { $who } klatscht.
        [giggle] { $who } kichert.
       *[heart] { $who } schickt ein Herz.
    }
