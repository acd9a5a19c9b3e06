backup-holds = Questa copia è stata confrontata con ciò che è memorizzato.
backup-counts = Persone: { $people }. Cose: { $things }. Partite: { $games }. Scatole: { $boxes }.
backup-saved = Ora è nei tuoi download.
backup-damaged-parts = Queste parti erano danneggiate. Tutto ciò che si poteva leggere è stato tenuto:
backup-damaged-more = E altre { $count }.
damaged-part =
    { $kind ->
        [person] Un nome o una faccia
        [burrow] Una tana
        [journeys] I viaggi
        [skill] La difficoltà delle partite
        [choices] Le regole di casa di un gioco ({ $key })
        [box] Una scatola ({ $key })
        [game] Una partita salvata ({ $key })
        [result] Il risultato di una partita ({ $key })
        [friend] Un amico
       *[other] Una parte ({ $key })
    }
file-save = Salva il file
restore-running = Aggiungo la copia…
restore-outcome = Che cosa ha portato la copia
restore-added = Ecco che cosa è stato aggiunto.
restore-called-off = Non è stato aggiunto nulla.
restore-cut-off = Una parte della copia potrebbe essere stata aggiunta. Riapri il file per aggiungere il resto.
restore-questions = Prima di aggiungere
restore-go = Aggiungi la copia
answer-yes = Sì
answer-no = No
question-join = Queste due sono la stessa persona? Resterebbero il nome e la faccia della prima.
question-erase = Nella copia questa persona è cancellata. Cancellarla anche qui?
question-bring-back = Questa persona è stata cancellata qui. Recuperarla?
question-bring-back-things = La copia contiene partite o scatole cancellate qui ({ $count }). Recuperarle?
error-backup-unsound = Il file non corrispondeva a ciò che è memorizzato, quindi non è stata salvata alcuna copia. Riprova.
backup-private = Tieni il file riservato. Contiene i nomi della famiglia e le chiavi con cui gli amici vi riconoscono.
