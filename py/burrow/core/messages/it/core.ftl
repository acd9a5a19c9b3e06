# A model-written translation of the English core.ftl.

pawn-red = Volpe
pawn-blue = Coniglio
pawn-purple = Orso
pawn-green = Rana
level-easy-name = Pip
level-medium-name = Nibs
level-hard-name = Rocco
level-expert-name = Olivia
name-given = { $name }
name-colour =
    { $colour ->
        [red] (rosso)
        [blue] (blu)
        [purple] (viola)
       *[green] (verde)
    }

label-pawn-here = { $who } è qui
label-in-turn = è di turno
turn-of = Tocca a { $who }.
prompt-far = Tocca a { $who }, da lontano. Manda il link!
prompt-awaited = Aspettiamo { $who }, da lontano.
event-undone = { $who } ci ripensa.

review-score =
    { $score ->
        [one] Hai fatto un punto.
       *[other] Hai fatto { $score } punti.
    }
review-turns =
    { $turns ->
        [one] Hai giocato un turno, fino alla fine.
       *[other] Hai giocato { $turns } turni, fino alla fine.
    }

play-ask =
    { $count ->
        [one] La tua scelta (1, oppure ? per tutto il tavolo):
       *[other] La tua scelta (da 1 a { $count }, oppure ? per tutto il tavolo):
    }
play-not-a-choice =
    { $count ->
        [one] Scrivi 1, poi premi Invio.
       *[other] Scrivi un numero da 1 a { $count }, poi premi Invio.
    }
play-saved = La partita è salvata. Continua con: burrow play --resume { $file }
play-left = Ciao! Per tenere una partita per dopo, avviala con --save FILE.
play-far = Tocca a { $who }, da lontano. Con --seats tutti i posti si giocano qui.
play-changed = Il file è cambiato altrove, quindi l’ultima mossa fatta qui non conta. Ora la partita è così.
story-checked =
    { $moves ->
        [one] { $title }: { $moves } mossa, secondo le regole.
       *[other] { $title }: { $moves } mosse, tutte secondo le regole.
    }
story-unfinished = La partita non è ancora finita.
