box-choice = Spilæske
box-choice-help = Et hurtigt spil har altid sin egen æske.
box-standard = Standardæsken
box-own = Min æske
box-make = Lav en æske
box-edit = Ret { $name }
box-unfinished = (ikke færdig)

box-title = En æske til { $game }
box-back = Tilbage
box-name = Navn
box-contents = I æsken
box-numeral = { $number }
box-fewer = { $name }: færre
box-more = { $name }: flere
box-remove = Fjern: { $name }
box-point = { $across } % fra venstre, { $down } % fra oven, stier til { $list }
box-point-keys = Tastatur: Enter trykker, piletasterne flytter, og Delete fjerner.
box-ready = Æsken er klar til spil.
box-fault-count = Der skal være { $least } til { $most } i alt, ikke { $count }.
box-out-of-range = Her passer kun et helt tal fra { $least } til { $most }.
box-use = Spil med æsken
box-send = Send æsken
box-export = Gem som fil
box-copy = Lav en kopi
box-copied = Nu retter du i en kopi.
box-other-tab = Æsken er ændret i en anden fane, så du fortsætter i en kopi.
note-box-added = Æsken er nu gemt på denne enhed.
note-box-known = Den æske var her allerede.
box-namesake-question = Du har allerede en æske, der hedder “{ $name }”. Skal den nye erstatte den? Hvis du beholder begge, hedder den nye “{ $other }”.
box-replace = Erstat den
box-keep-both = Behold begge

box-plays = Sådan bliver spillet
box-mend-first = Ret først det, der er galt.
box-length = Et spil tager cirka { $mixed } min. for et lille barn og en voksen og { $children } min. for to små børn.
box-endless = Spil, der blev afbrudt efter flere timer, så tiderne er for lave: { $games }.
box-trial-basis =
    Ud fra { $games } simulerede spil for to, { $rules ->
        [house] med jeres husregler
       *[rulebook] uden husregler
    }. Rigtige børn spiller forskelligt.

print = Print og spil
print-now = Print
print-help = { $pages } sider, til A4 eller Letter. Print på én side af kraftigt papir, i 100 %. Du skal bruge saks og lim.
print-board = Spillepladen, del { $part }
print-board-note = Klip langs den fuldt optrukne linje. Læg del 1 og 2 over 3 og 4, og lim hver del på naboernes grå flapper.
print-folded-note = Fold langs den stiplede linje med billederne udad, og lim halvdelene sammen. Klip så langs de fuldt optrukne linjer.
print-die = Terningen og figurerne
print-die-note = Klip langs de fuldt optrukne linjer, og fold langs de stiplede. Lim de grå flapper inden i terningen. Lim hver figur ryg mod ryg, og fold fødderne ud.

error-no-box = Den æske findes ikke længere på denne enhed.
error-box-damaged = Æsken er beskadiget og kan ikke åbnes.
error-box-form = Æsken kan ikke indeholde { $value }. Det skal være noget i stil med { $example }.
error-box-key = En æske har ikke noget, der hedder { $value }, der. Brug en af: { $known }.
error-box-missing = Æsken mangler “{ $key }”. Angiv alle: { $known }.
error-box-number = “{ $key }” skal være et helt tal fra { $least } til { $most }, ikke { $value }.
error-box-count = “{ $key }”: { box-fault-count }
