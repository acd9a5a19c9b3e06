### The page round the games.

# This language's own name for itself.
language-name = English

## Everywhere

close = Close
keep = Keep
play = Play
retry = Retry
to-menu = To the menu
rules = Rules
settings = Settings
loading = Digging the burrow…
loading-bytes = { $loaded } of { $total } MB
loading-start = Nearly there!

## The menu

unfinished = Unfinished games
delete = Delete
# $name is the game with its players.
delete-question = Delete this for good? { $name }
damaged-save = A saved game that cannot be opened
offline-ready = Ready to play offline.
unofficial = An unofficial fan version. The games belong to their owners.
about = About Burrow
about-owners = Burrow is an unofficial fan version of Hallo Dachs! and Hugo. The games and the Hugo character belong to their owners. None of their artwork is used.
about-privacy = There is no account and no tracking. Your games stay on this device. A browser may clear them after a long time without a visit, so export what you want to keep.
install = Install Burrow to keep your games
about-translations = The translations were written by a language model. Corrections are welcome.
about-licences = Licences

## Set-up. $number counts the players from 1.

seat-name = Name of player { $number }
seat-pawn = Pawn of player { $number }: { $pawn }. Tap for another.
seat-who = Player { $number }: { $role }. Tap to change.
seat-remove = Remove player { $number }
seat-age = Age of player { $number }
age-little = Little
age-big = Big
age-grown = Grown-up
start-quick = Quick game
start-rulebook = By the rulebook
start-box = Our own box
start-together = Play together
start-minutes = about { $minutes } min
add-player = Add a player
house-rules = House rules
offer-hints = Offer hints
lesson = Show me how
lesson-done = Well done! Now you know how to play.
role-question = Who plays here?
role-person = A person
role-person-about = Somebody at this screen.
role-far = Far away, by link
role-far-about = You take turns by sending a link back and forth.
role-live = Far away, live
role-live-about = You send one invitation, and see each other’s moves as they happen.
live-relay = The moves travel encrypted through { $relays }.
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-easy-about = A little chick who is only just learning.
level-medium-about = A busy squirrel who sometimes muddles things up.
level-hard-about = A sharp raccoon who misses very little.
level-expert-about = A wise owl who forgets nothing and plans ahead.

## The rules

source-rulebook = Rulebook
source-ruling = Our ruling
source-ours = Our design
source-house = House rule
keys = Keyboard: the arrow keys move, and Enter taps. A number on a card lays it. H gives a hint, U takes back, and T reads the table.

## Settings

setting-sound = Sound
setting-voice = Voice
setting-no-voice = This device has no voice of its own for this language.
setting-pace = Pace
setting-look = A wrong tile stays up
setting-auto = Roll and spin by themselves
setting-language = Language
setting-value-on = On
setting-value-off = Off
setting-value-slow = Slow
setting-value-normal = Normal
setting-value-fast = Fast
setting-value-short = Short
setting-value-long = Long
setting-value-tap = Until I tap

## The table

board = The table
board-busy = One moment
# $name is a control's own name. A hint has marked it.
board-marked = Marked: { $name }
game-menu = Menu
read-table = Read the table
continue = Tap to go on
undo = Take back
hint = Hint
export-game = Export this game

## The end

game-over = The end
for-grown-ups = A look back, for grown-ups
earned = New in the burrow: { $thing }
shift-easier = Next time it is a little easier for { $who }.
shift-harder = Next time it is a little harder for { $who }.
shift-all-easier = Next time it is a little easier.
shift-all-harder = Next time it is a little harder.
send-last = One more link must go, so that the others see the end.
look-back = Scores
thanks = { $who } says: thank you for the game!
rematch = Play again
try-harder = You keep winning! Try { $name }?
try-easier = Play with { $name } next?
watch = Watch again
watch-moment = Watch this moment
copy-result = Copy result
copy-failed = It could not be copied. Please copy it from here.
today-bar = { $bar } { $score } { $who }
today-who = Who is playing?
today-name = Your name
# $won is true or false.
today-result =
    { $won ->
        [true] Burrow · { $date } · I won!
       *[false] Burrow · { $date } · A good try!
    }

## Watching again

replay-play = Play
replay-pause = Pause
replay-back = One step back
replay-on = One step on
replay-secrets = Show the secrets
replay-close = Close the replay
replay-position = Place in the game
replay-turn = Turn { $turn } of { $turns }
replay-chart = The scores turn by turn. At the end: { $scores }

## Links and files

send = Send this game
send-why = What is the link for?
send-carry = Go on with another device
send-turns = Play in turns with somebody far away
send-link = The link
send-share = Share
send-copy = Copy
send-copy-yourself = Please copy the link from the box above.
send-qr = The link as a QR code
send-trust = The link holds the whole game, secrets and all. Send it to people you trust.
paste-reply = Paste the reply
link-who = Who plays on this device?
seating-here = At this screen
seating-help = The others play far away. You can change this again in the game’s menu.
seating-confirm = Play like this
send-confirm = Make the link
link-owed = Send the link
import = Open a link or a file
import-link = Paste a link here
import-open = Open the link
import-file = Choose a file

## The family's shelf

shelf = Our burrows
shelf-touch = Tap a thing to hear what it is.
shelf-whose = Whose burrow
shelf-counts = Games played
shelf-last = Last
shelf-empty = Finish a game, and something will move in!
shelf-game = Game
shelf-opponent = Against
shelf-played = Played
shelf-won = Won
shelf-people = People
shelf-memory = Memory score: { $percent }% in the last game
shelf-memory-chart = Memory scores in per cent, game by game: { $list }
shelf-finished = Finished games
shelf-export = Export everything
shelf-erase = Empty the burrows
shelf-erase-question = Erase all names, keepsakes and finished games from this device? Unfinished games stay.

## Short notes

toast-copied = Copied.
toast-not-saved = This browser will not store anything now, so your game is not being saved. You can still play, and export it.
toast-other-tab = This game went on in another tab. Here is how it stands now.
note-older = That is older than the game saved here, which is kept.
note-differs = That link has other moves than the game saved here, which is kept.
note-copied = That file has other moves than the game saved here, so it was added as a copy.
note-shelf-imported =
    { $games ->
        [0] Every game in that file was here already.
        [one] { $games } game was added.
       *[other] { $games } games were added.
    }

## Errors. $value is the bad part, already in quotes; $known lists what would be right.

trouble = Oh dear!
error-other = Something went wrong. Your saved games are safe.
error-illegal = That move is not allowed now.
error-engine = The game’s engine has stopped. Your saved games are safe.
error-download = A part of Burrow is missing or did not arrive whole ({ $file }). Check the connection, then try again.
error-stalled = The download has stopped ({ $file }). Check the connection, then try again.
error-no-wasm = Burrow needs WebAssembly, and this browser has it switched off. Switch it on (on an iPhone, leave Lockdown Mode for this site), or use another browser.
error-old-browser = This browser is too old for Burrow. It needs at least Safari 16.4, Chrome 112 or Firefox 114.
error-address = This part of the address makes no sense here: { $value }.
error-repeated = The address gives { $value } twice.
error-unknown-game = There is no game { $value }. Use one of: { $known }.
error-unknown-level = There is no kind of seat called { $value }. Use one of: { $known }.
error-unknown-option = This game has no option { $value }. Its options are: { $known }.
error-option-value = “{ $option }” cannot be { $value }. Use one of: { $known }.
error-players = This game takes { $least } to { $most } seats, not { $value }.
error-seed = The seed must be a whole number from 0 to 9007199254740991, not { $value }.
error-no-save = There is no saved game { $value } on this device. To move a game here, use “Send this game” on the other device.
error-damaged-save = This saved game cannot be opened. It has been set aside, and you can export it from the menu.
error-no-replay = A game can be watched again once it is over.
error-not-a-record = That is not a saved game.
error-not-json = That file is not a saved game, or is cut short or damaged (line { $line }, column { $column }).
error-field = The saved game is damaged: something is wrong with “{ $field }”.
error-move = The saved game is damaged: move { $number }, { $move }, is against the rules.
error-too-large = That is too large: a game may hold at most 8 MB and 100,000 moves.
error-newer = That comes from a newer Burrow. Go online, open the menu so that Burrow can update itself, then try again.
error-shelf = That shelf file is damaged: something is wrong with “{ $field }”. Nothing was added.
error-not-a-link = That is not a link to a Burrow game.
error-link-cut = The link has been cut short. Ask for it again, and copy all of it.
error-link-damaged = The link is damaged. Ask for it again.
error-link-too-large = That is too large for a link, which may hold 2 MB. Export the game as a file instead.
error-storage = This browser’s storage does not answer. Your saved games are probably safe.
error-storage-full = This browser’s storage is full or blocked, so nothing was added.
error-nobody-here = Somebody must play on this device.
error-no-relay = This site has no relay, so games cannot be played live here. You can play by link.
error-no-invitation = Only a person’s seat in a live game has an invitation.
error-option-shared = Players on one side share “{ $option }”, so it cannot be { $value }.
error-no-quick = This game has no quick game.
error-not-together = This game cannot be played together.
