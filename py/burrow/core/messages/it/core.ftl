# A model-written translation of the English core.ftl.

pawn-red = Volpe
pawn-blue = Coniglio
pawn-purple = Orso
pawn-green = Rana
level-easy-name = Pip
level-medium-name = Nibs
level-hard-name = Rocco
level-expert-name = Olivia

label-pawn-here = { $who } è qui
label-in-turn = è di turno
prompt-far = Tocca a { $who }, da lontano. Manda il link!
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
story-checked =
    { $moves ->
        [one] { $title }: { $moves } mossa, secondo le regole.
       *[other] { $title }: { $moves } mosse, tutte secondo le regole.
    }
story-unfinished = La partita non è ancora finita.
