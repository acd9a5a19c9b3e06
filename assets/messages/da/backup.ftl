backup-holds = Sikkerhedskopien er kontrolleret mod det, der er gemt.
backup-counts = Personer: { $people }. Ting: { $things }. Spil: { $games }. Æsker: { $boxes }.
backup-saved = Den ligger nu i dine overførsler.
backup-damaged-parts = Dette var beskadiget. Alt, der kunne læses, er bevaret:
backup-damaged-more = Og { $count } mere.
damaged-part =
    { $kind ->
        [person] Et navn eller et ansigt
        [burrow] En hule
        [journeys] Rejserne
        [skill] Hvor svære spillene er
        [choices] Et spils husregler ({ $key })
        [box] En æske ({ $key })
        [game] Et gemt spil ({ $key })
        [result] Et spils resultat ({ $key })
        [friend] En ven
       *[other] En del ({ $key })
    }
file-save = Gem filen
restore-running = Indlæser sikkerhedskopien …
restore-outcome = Det gav sikkerhedskopien
restore-added = Dette blev tilføjet.
restore-called-off = Intet blev tilføjet.
restore-cut-off = En del af sikkerhedskopien er måske tilføjet. Åbn filen igen for at få resten.
restore-questions = Før noget tilføjes
restore-go = Tilføj sikkerhedskopien
answer-yes = Ja
answer-no = Nej
question-join = Er disse to den samme person? Så beholdes den førstes navn og ansigt.
question-erase = I sikkerhedskopien er personen slettet. Slet også her?
question-bring-back = Personen er slettet her. Hent tilbage?
question-bring-back-things = Sikkerhedskopien har spil eller æsker, der er slettet her ({ $count }). Hent dem tilbage?
error-backup-unsound = Filen stemte ikke med det gemte, så ingen sikkerhedskopi blev gemt. Prøv igen.
backup-private = Hold filen privat. Den har familiens navne og de nøgler, som jeres venner kender jer på.
