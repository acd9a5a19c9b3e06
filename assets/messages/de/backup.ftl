backup-holds = Diese Sicherung wurde mit dem Gespeicherten verglichen.
backup-counts = Personen: { $people }. Sachen: { $things }. Spiele: { $games }. Schachteln: { $boxes }.
backup-saved = Sie liegt jetzt in deinen Downloads.
backup-damaged-parts = Das war beschädigt. Alles, was davon lesbar war, bleibt erhalten:
backup-damaged-more = Und { $count } weitere.
damaged-part =
    { $kind ->
        [person] Ein Name oder Gesicht
        [burrow] Ein Bau
        [journeys] Die Reisen
        [skill] Wie schwer die Spiele sind
        [choices] Die Hausregeln eines Spiels ({ $key })
        [box] Eine Schachtel ({ $key })
        [game] Ein gespeichertes Spiel ({ $key })
        [result] Das Ergebnis eines Spiels ({ $key })
        [friend] Ein Freund
       *[other] Ein Teil ({ $key })
    }
file-save = Datei speichern
restore-running = Sicherung wird geladen …
restore-outcome = Was die Sicherung gebracht hat
restore-added = Das wurde hinzugefügt.
restore-called-off = Es wurde nichts hinzugefügt.
restore-cut-off = Ein Teil der Sicherung wurde vielleicht hinzugefügt. Öffne die Datei noch einmal für den Rest.
restore-questions = Bevor etwas hinzukommt
restore-go = Sicherung hinzufügen
answer-yes = Ja
answer-no = Nein
question-join = Sind diese beiden dieselbe Person? Name und Gesicht der ersten blieben dann.
question-erase = In der Sicherung ist diese Person gelöscht. Auch hier löschen?
question-bring-back = Diese Person wurde hier gelöscht. Zurückholen?
question-bring-back-things = Die Sicherung enthält Spiele oder Schachteln, die hier gelöscht wurden ({ $count }). Zurückholen?
error-backup-unsound = Die Datei stimmte nicht mit dem Gespeicherten überein, darum wurde keine Sicherung gespeichert. Bitte versuch es noch einmal.
backup-private = Halte die Datei privat. Sie enthält die Namen eurer Familie und die Schlüssel, an denen eure Freunde euch erkennen.
