welcome = { $name } lädt dich zu { $game } ein
welcome-back = { $game } mit { $name } weiterspielen?
join-waiting = Das Spiel von { $name } wird geholt …
join-patience = Wenn es lange dauert, bitte darum, das Spiel zu öffnen. Dann geht es von selbst los.
invite = Einladen
invite-whom = Jeder Gast hat eine eigene Einladung
live-trust = Wer die Einladung hat, kann das ganze Spiel sehen. Schick sie nur Menschen, denen du vertraust.
live-down = Es gibt keine Verbindung. Burrow versucht es weiter.
note-overruled = Ein anderes Gerät hat auch für { $who } gezogen, und dieser Zug gilt.
presence-here = { $who } ist da
presence-away = { $who } ist gerade weg
presence-invited = { $who } ist noch nicht da
presence-down = { $who } hat keine Verbindung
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
join-down = Keine Verbindung. Burrow versucht es weiter. Du kannst dir den Zug auch als Link schicken lassen.
welcome-who = Wer spielt mit?
invite-used = { $name } ist schon da. Wähle den nächsten Gast.
seat-taken = { $name } hat diesen Platz schon. Bist du das?
seat-mine = Ja, ich bin { $name }
seat-free = Nein, ich nehme diesen freien Platz
seat-none = Kein anderer Platz ist frei. Wenn du das nicht bist, bitte um ein eigenes Spiel.
live-invite = { $who } einladen
live-down-send = Keine Verbindung. Zug als Link senden?
live-unconfirmed = { $who } hat es noch nicht. Link senden?
live-end-unsent = Das Ende ist bei { $name } nicht angekommen. Link senden?
live-again = Das nächste Spiel hat begonnen!
reaction-waits = Gerade kann es niemand sehen. Es wird gesendet, sobald wieder jemand an diesem Tisch ist.
link-outside-app = Ist Burrow auf deinem Home-Bildschirm? Dies ist nicht diese App. Kopiere den Link und füge ihn dort ein.
live-left = { $who } hat dieses Spiel verlassen.
live-lapsed = 30 Tage lang kam niemand. Noch einmal einladen?
join-lapsed = Diese Einladung ist über 30 Tage alt und abgelaufen. Bitte um eine neue.
