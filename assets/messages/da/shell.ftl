# A model-written translation of the English shell.ftl.

language-name = Dansk

close = Luk
keep = Behold
play = Spil
retry = Prøv igen
to-menu = Til menuen
rules = Regler
settings = Indstillinger
loading = Graver hulen…
loading-bytes = { $loaded } af { $total } MB
loading-start = Næsten klar!

unfinished = Spil i gang
delete = Slet
delete-question = Slet for altid? { $name }
damaged-save = Et gemt spil, der ikke kan åbnes
offline-ready = Nu kan du spille uden internet.
unofficial = En uofficiel fanudgave. Spillene tilhører deres ejere.
about = Om Burrow
about-owners = Burrow er en uofficiel fanudgave af Hallo Dachs! og Hugo. Spillene og figuren Hugo tilhører deres ejere. Ingen af deres billeder er brugt.
about-privacy = Der er ingen konto og ingen sporing. Dine spil bliver på denne enhed. Browseren kan slette dem, hvis du er væk længe, så eksportér det, du vil beholde.
install = Installer Burrow, og behold spillene
about-translations = Oversættelserne er skrevet af en sprogmodel. Rettelser er velkomne.
about-licences = Licenser

seat-name = Navn på spiller { $number }
seat-pawn = Figur for spiller { $number }: { $pawn }. Tryk for at få en anden.
seat-who = Spiller { $number }: { $role }. Tryk for at skifte.
seat-remove = Fjern spiller { $number }
seat-age = Alder på spiller { $number }
age-little = Lille
age-big = Stor
age-grown = Voksen
start-quick = Hurtigt spil
start-rulebook = Efter regelbogen
start-box = Egen æske
start-together = Spil sammen
start-minutes = cirka { $minutes } min.
add-player = Tilføj en spiller
house-rules = Husregler
offer-hints = Tilbyd tips
lesson = Vis mig hvordan
lesson-done = Godt klaret! Nu ved du, hvordan man spiller.
role-question = Hvem spiller her?
role-person = Et menneske
role-person-about = En, der sidder ved denne skærm.
role-far = Langt væk, via link
role-far-about = I skiftes og sender et link frem og tilbage.
role-live = Langt væk, live
role-live-about = Du sender én invitation, og I ser hinandens træk med det samme.
live-relay = Trækkene sendes krypteret via { $relays }.
level-easy = let
level-medium = mellem
level-hard = svær
level-expert = ekspert
level-easy-about = En lille kylling, der lige er ved at lære det.
level-medium-about = Et travlt egern, der somme tider roder rundt i tingene.
level-hard-about = En kvik vaskebjørn, der sjældent overser noget.
level-expert-about = En klog ugle, der husker alt og tænker fremad.

source-rulebook = Regelhæftet
source-ruling = Vores tolkning
source-ours = Vores påfund
source-house = Husregel
keys = Tastatur: Flyt med piletasterne, og vælg med Enter. Tallet på et kort lægger kortet. H giver et tip, U fortryder, og T læser bordet op.

setting-sound = Lyd
setting-voice = Stemme
setting-no-voice = Denne enhed har ikke sin egen stemme til dette sprog.
setting-pace = Tempo
setting-look = Et forkert kort vises
setting-auto = Slå og drej automatisk
setting-language = Sprog
setting-value-on = Til
setting-value-off = Fra
setting-value-slow = Langsomt
setting-value-normal = Normalt
setting-value-fast = Hurtigt
setting-value-short = Kort
setting-value-long = Længe
setting-value-tap = Til jeg trykker

board = Bordet
board-busy = Et øjeblik
board-marked = Markeret: { $name }
game-menu = Menu
read-table = Læs bordet op
continue = Tryk for at gå videre
undo = Fortryd
hint = Tip
export-game = Eksportér spillet

game-over = Slut
for-grown-ups = Tilbageblik for voksne
earned = Nyt i hulen: { $thing }
shift-easier = Næste gang bliver det lidt lettere for { $who }.
shift-harder = Næste gang bliver det lidt sværere for { $who }.
shift-all-easier = Næste gang bliver det lidt lettere.
shift-all-harder = Næste gang bliver det lidt sværere.
send-last = Der skal sendes ét link mere, så de andre kan se slutningen.
look-back = Point
thanks = { $who } siger: Tak for spillet!
rematch = Spil igen
try-harder = Du vinder jo hele tiden! Prøv mod { $name }?
try-easier = Spil med { $name } næste gang?
watch = Se igen
watch-moment = Se dette øjeblik
copy-result = Kopiér resultatet
copy-failed = Det kunne ikke kopieres. Kopiér det herfra.
today-bar = { $bar } { $score } { $who }
today-who = Hvem spiller?
today-name = Dit navn
today-result =
    { $won ->
        [true] Burrow · { $date } · Jeg vandt!
       *[false] Burrow · { $date } · Godt forsøgt!
    }

replay-play = Afspil
replay-pause = Pause
replay-back = Et skridt tilbage
replay-on = Et skridt frem
replay-secrets = Vis hemmelighederne
replay-close = Luk afspilningen
replay-position = Sted i spillet
replay-turn = Tur { $turn } af { $turns }
replay-chart = Pointene tur for tur. Til sidst: { $scores }

send = Send spillet
send-why = Hvad skal linket bruges til?
send-carry = Spil videre på en anden enhed
send-turns = Spil på skift med en, der er langt væk
send-link = Linket
send-share = Del
send-copy = Kopiér
send-copy-yourself = Kopiér linket fra feltet ovenfor.
send-qr = Linket som QR-kode
send-trust = Linket rummer hele spillet, med hemmeligheder og det hele. Send det til folk, du stoler på.
paste-reply = Indsæt svaret
link-who = Hvem spiller på denne enhed?
seating-here = Ved denne skærm
seating-help = De andre spiller langt væk. Det kan ændres igen i spillets menu.
seating-confirm = Spil sådan
send-confirm = Lav linket
link-owed = Send linket
import = Åbn et link eller en fil
import-link = Indsæt et link her
import-open = Åbn linket
import-file = Vælg en fil

shelf = Vores huler
shelf-touch = Tryk på en ting, og hør, hvad det er.
shelf-whose = Hvis hule
shelf-counts = Spillede spil
shelf-last = Senest
shelf-empty = Spil et spil færdigt, så flytter der noget ind!
shelf-game = Spil
shelf-opponent = Mod
shelf-played = Spillet
shelf-won = Vundet
shelf-people = Mennesker
shelf-memory = Hukommelse: { $percent } % i sidste spil
shelf-memory-chart = Hukommelse i procent, spil for spil: { $list }
shelf-finished = Færdige spil
shelf-export = Eksportér alt
shelf-erase = Tøm hulerne
shelf-erase-question = Slet alle navne, minder og færdige spil fra denne enhed? Uafsluttede spil bliver.

toast-copied = Kopieret.
toast-not-saved = Browseren vil ikke gemme noget lige nu, så dit spil bliver ikke gemt. Du kan stadig spille og eksportere det.
toast-other-tab = Spillet er fortsat i en anden fane. Sådan står det nu.
note-older = Det er ældre end spillet, der er gemt her, og som beholdes.
note-differs = Linket har andre træk end spillet, der er gemt her, og som beholdes.
note-copied = Filen har andre træk end spillet, der er gemt her, så den blev tilføjet som en kopi.
note-shelf-imported =
    { $games ->
        [0] Alle spil i filen var her allerede.
        [one] { $games } spil blev tilføjet.
       *[other] { $games } spil blev tilføjet.
    }

trouble = Åh nej!
error-other = Noget gik galt. Dine gemte spil er i god behold.
error-illegal = Det træk er ikke tilladt nu.
error-engine = Spillets motor er gået i stå. Dine gemte spil er i god behold.
error-download = En del af Burrow mangler eller kom ikke helt frem ({ $file }). Tjek forbindelsen, og prøv igen.
error-stalled = Hentningen er gået i stå ({ $file }). Tjek forbindelsen, og prøv igen.
error-no-wasm = Burrow har brug for WebAssembly, og det er slået fra i denne browser. Slå det til (på iPhone: slå Nedlukningstilstand fra for dette websted), eller brug en anden browser.
error-old-browser = Browseren er for gammel til Burrow. Der skal mindst bruges Safari 16.4, Chrome 112 eller Firefox 114.
error-address = Denne del af adressen giver ikke mening her: { $value }.
error-repeated = Adressen angiver { $value } to gange.
error-unknown-game = Der er intet spil, der hedder { $value }. Vælg mellem: { $known }.
error-unknown-level = Der er ingen slags spiller, der hedder { $value }. Vælg mellem: { $known }.
error-unknown-option = Spillet har ingen indstilling, der hedder { $value }. Indstillingerne er: { $known }.
error-option-value = “{ $option }” kan ikke være { $value }. Vælg mellem: { $known }.
error-players = Spillet er for { $least } til { $most } spillere, ikke { $value }.
error-seed = Startværdien (seed) skal være et helt tal fra 0 til 9007199254740991, ikke { $value }.
error-no-save = Der er intet gemt spil { $value } på denne enhed. Vælg “Send spillet” på den anden enhed for at flytte et spil hertil.
error-damaged-save = Det gemte spil kan ikke åbnes. Det er lagt til side, og du kan eksportere det fra menuen.
error-no-replay = Du kan se et spil igen, når det er slut.
error-not-a-record = Det er ikke et gemt spil.
error-not-json = Filen er ikke et gemt spil, eller også er den ufuldstændig eller beskadiget (linje { $line }, kolonne { $column }).
error-field = Det gemte spil er beskadiget: Der er noget galt med “{ $field }”.
error-move = Det gemte spil er beskadiget: Træk { $number }, { $move }, er imod reglerne.
error-too-large = Det er for stort: Et spil må højst fylde 8 MB og have 100.000 træk.
error-newer = Det kommer fra et nyere Burrow. Gå på nettet, åbn menuen, så Burrow kan opdatere sig selv, og prøv så igen.
error-shelf = Hyldefilen er beskadiget: Der er noget galt med “{ $field }”. Intet blev tilføjet.
error-not-a-link = Det er ikke et link til et Burrow-spil.
error-link-cut = Linket er klippet over. Bed om det igen, og kopiér det hele.
error-link-damaged = Linket er beskadiget. Bed om det igen.
error-link-too-large = Det er for stort til et link, der må rumme 2 MB. Eksportér spillet som en fil i stedet.
error-storage = Browserens lager svarer ikke. Dine gemte spil er der sandsynligvis stadig.
error-storage-full = Browserens lager er fuldt eller spærret, så intet blev tilføjet.
error-nobody-here = Nogen skal spille på denne enhed.
error-no-relay = Dette websted har ingen formidler, så der kan ikke spilles live her. I kan spille via link.
error-no-invitation = Kun en persons plads i et livespil har en invitation.
error-option-shared = De, der spiller sammen, deler ”{ $option }”, så det kan ikke være { $value }.
error-no-quick = Dette spil har ikke noget hurtigt spil.
error-not-together = Dette spil kan ikke spilles sammen.
