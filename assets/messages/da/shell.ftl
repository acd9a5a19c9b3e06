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
about-install = Vil du have Burrow som app, så vælg “Installer” eller “Føj til hjemmeskærm” i browserens menu eller under Del.
about-translations = Oversættelserne er skrevet af en sprogmodel. Rettelser er velkomne.
about-licences = Licenser

seat-name = Navn på spiller { $number }
seat-pawn = Figur for spiller { $number }: { $pawn }. Tryk for at få en anden.
seat-who = Spiller { $number }: { $role }. Tryk for at skifte.
seat-youngest = Spiller { $number } er yngst og begynder
seat-remove = Fjern spiller { $number }
add-player = Tilføj en spiller
small-child = Med et lille barn
house-rules = Husregler
offer-hints = Tilbyd tips
lesson = Vis mig hvordan
lesson-done = Godt klaret! Nu ved du, hvordan man spiller.
role-question = Hvem spiller her?
role-person = Et menneske
role-person-about = En, der sidder ved denne skærm.
role-far = En, der er langt væk
role-far-about = I skiftes og sender et link frem og tilbage.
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
source-chosen = Husregel i dette spil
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
look-back = Point og tilbageblik
thanks = { $name } siger: Tak for spillet!
rematch = Spil igen
try-harder = Du vinder jo hele tiden! Prøv mod { $name }?
try-easier = Spil med { $name } næste gang?
watch = Se igen
watch-moment = Se dette øjeblik
copy-result = Kopiér resultatet
today-result =
    { $won ->
        [true] Burrow · { $title } · { $date } · Jeg vandt!
       *[false] Burrow · { $title } · { $date } · Godt forsøgt!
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
send-far-seats = Hvem er langt væk?
send-choose-seats = Vælg mindst én spiller, der er langt væk, og lad én blive her.
send-link = Linket
send-share = Del
send-copy = Kopiér
send-copy-yourself = Kopiér linket fra feltet ovenfor.
send-qr = Linket som QR-kode
send-trust = Linket rummer hele spillet, med hemmeligheder og det hele. Send det til folk, du stoler på.
paste-reply = Indsæt svaret
link-who = Hvem spiller på denne enhed?
import = Åbn et link eller en fil
import-link = Indsæt et link her
import-open = Åbn linket
import-file = Vælg en fil

shelf = Familiens hylde
shelf-empty = Her er tomt endnu. Spil et spil færdigt, så kommer det på hylden!
shelf-game = Spil
shelf-opponent = Mod
shelf-played = Spillet
shelf-won = Vundet
shelf-people = Mennesker
shelf-memory = Hukommelse: { $percent } % i sidste spil
shelf-memory-chart = Hukommelse i procent, spil for spil: { $list }
shelf-finished = Færdige spil
shelf-export = Eksportér hylden
shelf-erase = Tøm hylden
shelf-erase-question = Slet alle navne, resultater og færdige spil fra denne enhed? Spil, der er i gang, bliver her.

toast-copied = Kopieret.
toast-not-saved = Browseren vil ikke gemme noget lige nu, så dit spil bliver ikke gemt. Du kan stadig spille og eksportere det.
toast-other-tab = Spillet er fortsat i en anden fane. Sådan står det nu.
toast-link-older = Linket er ældre end det spil, der er gemt her. Det gemte spil beholdes.
toast-link-conflicting = Linket har andre træk end det spil, der er gemt her. Det gemte spil beholdes.
toast-shelf-imported =
    { $games ->
        [0] Alt i filen stod allerede på hylden.
        [one] Ét spil er sat på hylden.
       *[other] { $games } spil er sat på hylden.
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
