box-choice = Spellåda
box-choice-help = Ett snabbt spel har alltid sin egen låda.
box-standard = Standardlådan
box-own = Min låda
box-make = Gör en låda
box-edit = Ändra { $name }
box-unfinished = (inte klar)

box-title = En låda till { $game }
box-back = Tillbaka
box-name = Namn
box-contents = I lådan
box-numeral = { $number }
box-fewer = { $name }: färre
box-more = { $name }: fler
box-remove = Ta bort: { $name }
box-point = { $across } % från vänster, { $down } % uppifrån, stigar till { $list }
box-point-keys = Tangentbord: Enter trycker, piltangenterna flyttar och Delete tar bort.
box-ready = Lådan är klar att spela med.
box-fault-count = Det måste vara { $least } till { $most } sammanlagt, inte { $count }.
box-out-of-range = Här passar bara ett heltal från { $least } till { $most }.
box-use = Spela med lådan
box-send = Skicka lådan
box-export = Spara som fil
box-copy = Gör en kopia
box-copied = Nu ändrar du en kopia.
box-other-tab = Lådan har ändrats i en annan flik, så du fortsätter i en kopia.
note-box-added = Lådan är nu sparad på den här enheten.
note-box-known = Den lådan fanns redan här.
box-namesake-question = Du har redan en låda som heter ”{ $name }”. Ska den nya ersätta den? Om du behåller båda heter den nya ”{ $other }”.
box-replace = Ersätt den
box-keep-both = Behåll båda

box-plays = Så blir spelet
box-mend-first = Rätta först det som är fel.
box-length = Ett spel tar ungefär { $mixed } min för ett litet barn och en vuxen, och { $children } min för två små barn.
box-endless = Spel som avbröts efter flera timmar, så att tiderna är för låga: { $games }.
box-trial-basis =
    Från { $games } simulerade spel för två, { $rules ->
        [house] med era husregler
       *[rulebook] utan husregler
    }. Riktiga barn spelar olika.

print = Skriv ut och spela
print-now = Skriv ut
print-help = { $pages } sidor, för A4 eller Letter. Skriv ut enkelsidigt på styvt papper, i 100 %. Du behöver sax och lim.
print-board = Spelplanen, del { $part }
print-board-note = Klipp längs den heldragna linjen. Lägg del 1 och 2 ovanför 3 och 4, och limma varje del på grannarnas grå flikar.
print-folded-note = Vik längs den streckade linjen med bilderna utåt och limma ihop halvorna. Klipp sedan längs de heldragna linjerna.
print-die = Tärningen och pjäserna
print-die-note = Klipp längs de heldragna linjerna och vik längs de streckade. Limma de grå flikarna inuti tärningen. Limma varje pjäs rygg mot rygg och vik ut fötterna.

error-no-box = Den lådan finns inte längre på den här enheten.
error-box-damaged = Lådan är skadad och går inte att öppna.
error-box-form = Lådan kan inte innehålla { $value }. Det ska vara något i stil med { $example }.
error-box-key = En låda har inget som heter { $value } där. Använd något av: { $known }.
error-box-missing = Lådan saknar ”{ $key }”. Ange alla: { $known }.
error-box-number = ”{ $key }” måste vara ett heltal från { $least } till { $most }, inte { $value }.
error-box-count = ”{ $key }”: { box-fault-count }
