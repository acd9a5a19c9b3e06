box-choice = Scatola
box-choice-help = Una partita veloce usa sempre una scatola sua.
box-standard = La scatola standard
box-own = La mia scatola
box-make = Crea una scatola
box-edit = Modifica { $name }
box-unfinished = (non finita)

box-title = Una scatola per { $game }
box-back = Indietro
box-name = Nome
box-contents = Nella scatola
box-numeral = { $number }
box-fewer = { $name }: meno
box-more = { $name }: più
box-remove = Togli: { $name }
box-point = { $across }% da sinistra, { $down }% dall’alto, sentieri verso { $list }
box-point-keys = Tastiera: Invio tocca, le frecce spostano e Canc toglie.
box-ready = La scatola è pronta per giocare.
box-fault-count = Ne servono da { $least } a { $most } in tutto, non { $count }.
box-out-of-range = Qui va solo un numero intero da { $least } a { $most }.
box-use = Gioca con questa scatola
box-send = Invia la scatola
box-export = Salva come file
box-copy = Fai una copia
box-copied = Ora stai modificando una copia.
box-other-tab = La scatola è cambiata in un’altra scheda, quindi continui in una copia.
note-box-added = Ora la scatola è salvata su questo dispositivo.
note-box-known = Quella scatola c’era già.
box-namesake-question = Hai già una scatola chiamata «{ $name }». Vuoi sostituirla con quella nuova? Se le tieni entrambe, la nuova si chiama «{ $other }».
box-replace = Sostituiscila
box-keep-both = Tienile entrambe

box-plays = Come si gioca con questa scatola
box-mend-first = Prima correggi ciò che non va.
box-length = Una partita dura circa { $mixed } min per un bambino piccolo e un adulto, e { $children } min per due bambini piccoli.
box-endless = Partite interrotte dopo ore, per cui i tempi sono troppo bassi: { $games }.
box-trial-basis =
    Da { $games } partite simulate in due, { $rules ->
        [house] con le vostre regole di casa
       *[rulebook] senza regole di casa
    }. I bambini veri sono diversi.

print = Stampa e gioca
print-now = Stampa
print-help = { $pages } pagine, per A4 o Letter. Stampa su un solo lato di carta spessa, al 100%. Servono forbici e colla.
print-board = Il tabellone, parte { $part }
print-board-note = Taglia lungo la linea continua. Metti le parti 1 e 2 sopra la 3 e la 4, e incolla ognuna sulle linguette grigie delle vicine.
print-folded-note = Piega lungo il tratteggio con le figure all’esterno e incolla le due metà. Poi taglia lungo le linee continue.
print-die = Il dado e le pedine
print-die-note = Taglia lungo le linee continue e piega lungo i tratteggi. Incolla le linguette grigie dentro il dado. Incolla ogni pedina dorso a dorso e aprine i piedi.

error-no-box = Quella scatola non è più su questo dispositivo.
error-box-damaged = La scatola è danneggiata e non si può aprire.
error-box-form = La scatola non può contenere { $value }. Serve qualcosa come { $example }.
error-box-key = Lì una scatola non ha nulla che si chiami { $value }. Usa uno tra: { $known }.
error-box-missing = Nella scatola manca «{ $key }». Indicali tutti: { $known }.
error-box-number = «{ $key }» dev’essere un numero intero da { $least } a { $most }, non { $value }.
error-box-count = «{ $key }»: { box-fault-count }
