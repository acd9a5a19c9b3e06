# A model-written translation of the English shell.ftl.

language-name = Deutsch

close = Schließen
keep = Behalten
play = Spielen
retry = Neuer Versuch
to-menu = Zum Menü
rules = Regeln
settings = Einstellungen
loading = Der Bau wird gegraben…
loading-bytes = { $loaded } von { $total } MB
loading-start = Gleich geht’s los!

unfinished = Angefangene Spiele
delete = Löschen
delete-question = Für immer löschen? { $name }
damaged-save = Ein Spielstand, der sich nicht öffnen lässt
offline-ready = Du kannst jetzt auch offline spielen.
unofficial = Eine inoffizielle Fan-Version. Die Spiele gehören ihren Rechteinhabern.
about = Über Burrow
about-owners = Burrow ist eine inoffizielle Fan-Version von Hallo Dachs! und Hugo. Die Spiele und die Figur Hugo gehören ihren Rechteinhabern. Keines ihrer Bilder wird verwendet.
about-privacy = Es gibt kein Konto und kein Tracking. Deine Spiele bleiben auf diesem Gerät. Wenn du lange nicht da warst, löscht der Browser sie vielleicht. Exportiere also, was du behalten möchtest.
install = Burrow installieren und Spiele behalten
about-translations = Die Übersetzungen hat ein Sprachmodell geschrieben. Korrekturen sind willkommen.
about-licences = Lizenzen

seat-name = Name für Platz { $number }
seat-pawn = Figur für Platz { $number }: { $pawn }. Tippe für eine andere.
seat-who = Platz { $number }: { $role }. Tippe zum Ändern.
seat-remove = Platz { $number } entfernen
seat-age = Alter von Person { $number }
age-little = Klein
age-big = Groß
age-grown = Erwachsen
start-quick = Schnelles Spiel
start-rulebook = Nach Anleitung
start-box = Eigene Schachtel
start-together = Gemeinsam spielen
start-minutes = etwa { $minutes } Min.
add-player = Noch jemand spielt mit
house-rules = Hausregeln
offer-hints = Tipps anbieten
lesson = Zeig mir, wie’s geht
lesson-done = Gut gemacht! Jetzt weißt du, wie es geht.
role-question = Wer spielt hier?
role-person = Ein Mensch
role-person-about = Jemand an diesem Bildschirm.
role-far = Weit weg, per Link
role-far-about = Ihr spielt abwechselnd und schickt einen Link hin und her.
role-live = Weit weg, live
role-live-about = Du schickst eine Einladung, und ihr seht eure Züge sofort.
live-relay = Die Züge gehen verschlüsselt über { $relays }.
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = Profi
level-easy-about = Ein kleines Küken, das gerade erst lernt.
level-medium-about = Ein emsiges Eichhörnchen, das manchmal etwas verwechselt.
level-hard-about = Ein schlauer Waschbär, dem kaum etwas entgeht.
level-expert-about = Eine weise Eule, die nichts vergisst und vorausdenkt.

source-rulebook = Spielanleitung
source-ruling = Unsere Auslegung
source-ours = Unser Entwurf
source-house = Hausregel
keys = Tastatur: Mit den Pfeiltasten wählst du, mit Enter tippst du. Die Zahl auf einer Karte legt sie ab. H gibt einen Tipp, U nimmt zurück und T liest den Spieltisch vor.

setting-sound = Ton
setting-voice = Stimme
setting-no-voice = Dieses Gerät hat keine eigene Stimme für diese Sprache.
setting-pace = Tempo
setting-look = Ein falsches Kärtchen bleibt offen
setting-auto = Von selbst würfeln und drehen
setting-language = Sprache
setting-value-on = An
setting-value-off = Aus
setting-value-slow = Langsam
setting-value-normal = Normal
setting-value-fast = Schnell
setting-value-short = Kurz
setting-value-long = Lange
setting-value-tap = Bis ich tippe

board = Der Spieltisch
board-busy = Einen Moment
board-marked = Markiert: { $name }
game-menu = Menü
read-table = Spieltisch vorlesen
continue = Tippe, dann geht’s weiter
undo = Zurücknehmen
hint = Tipp
export-game = Dieses Spiel exportieren

game-over = Ende
for-grown-ups = Rückblick für Erwachsene
earned = Neu im Bau: { $thing }
shift-easier = Nächstes Mal hat { $who } es etwas leichter.
shift-harder = Nächstes Mal hat { $who } es etwas schwerer.
shift-all-easier = Nächstes Mal wird es etwas leichter.
shift-all-harder = Nächstes Mal wird es etwas schwerer.
send-last = Ein Link muss noch los, damit die anderen das Ende sehen.
look-back = Punkte
thanks = { $who } sagt: Danke fürs Spielen!
rematch = Noch mal spielen
try-harder = Du gewinnst ja dauernd! Mal gegen { $name }?
try-easier = Nächstes Mal mit { $name }?
watch = Noch mal ansehen
watch-moment = Diesen Moment ansehen
copy-result = Ergebnis kopieren
copy-failed = Das Kopieren hat nicht geklappt. Bitte kopiere es von hier.
today-bar = { $bar } { $score } { $who }
today-who = Wer spielt?
today-name = Dein Name
today-result =
    { $won ->
        [true] Burrow · { $date } · Gewonnen!
       *[false] Burrow · { $date } · Gut gespielt!
    }

replay-play = Abspielen
replay-pause = Pause
replay-back = Einen Schritt zurück
replay-on = Einen Schritt vor
replay-secrets = Geheimnisse zeigen
replay-close = Wiederholung schließen
replay-position = Stelle im Spiel
replay-turn = Zug { $turn } von { $turns }
replay-chart = Die Punkte Zug um Zug. Am Ende: { $scores }

send = Dieses Spiel senden
send-why = Wofür ist der Link?
send-carry = Auf einem anderen Gerät weiterspielen
send-turns = Abwechselnd mit jemandem in der Ferne spielen
send-link = Der Link
send-share = Teilen
send-copy = Kopieren
send-copy-yourself = Bitte kopiere den Link aus dem Feld oben.
send-qr = Der Link als QR-Code
send-trust = Im Link steckt das ganze Spiel, mit allen Geheimnissen. Schick ihn nur Leuten, denen du vertraust.
paste-reply = Antwort einfügen
link-who = Wer spielt auf diesem Gerät?
seating-here = An diesem Bildschirm
seating-help = Die anderen spielen weit weg. Im Menü des Spiels lässt sich das wieder ändern.
seating-confirm = So spielen
send-confirm = Link erstellen
link-owed = Link senden
import = Link oder Datei öffnen
import-link = Füge hier einen Link ein
import-open = Link öffnen
import-file = Datei wählen

shelf = Unsere Baue
shelf-touch = Tippe etwas an, dann hörst du, was es ist.
shelf-whose = Wessen Bau
shelf-counts = Gespielte Spiele
shelf-last = Zuletzt
shelf-empty = Spiel ein Spiel zu Ende, dann zieht hier etwas ein!
shelf-game = Spiel
shelf-opponent = Gegen
shelf-played = Gespielt
shelf-won = Gewonnen
shelf-people = Menschen
shelf-memory = Gedächtnis: { $percent } % im letzten Spiel
shelf-memory-chart = Gedächtnis in Prozent, Spiel für Spiel: { $list }
shelf-finished = Beendete Spiele
shelf-export = Alles exportieren
shelf-erase = Baue leeren
shelf-erase-question = Alle Namen, Andenken und beendeten Spiele von diesem Gerät löschen? Unfertige Spiele bleiben.

toast-copied = Kopiert.
toast-not-saved = Dieser Browser speichert gerade nichts, also auch dein Spiel nicht. Du kannst trotzdem spielen und es exportieren.
toast-other-tab = Dieses Spiel ging in einem anderen Tab weiter. So steht es jetzt.
note-older = Das ist älter als das hier gespeicherte Spiel. Es bleibt, wie es ist.
note-differs = Der Link enthält andere Züge als das hier gespeicherte Spiel. Es bleibt, wie es ist.
note-copied = Die Datei enthält andere Züge als das hier gespeicherte Spiel und wurde deshalb als Kopie hinzugefügt.
note-shelf-imported =
    { $games ->
        [0] Alle Spiele aus der Datei waren schon hier.
        [one] { $games } Spiel wurde hinzugefügt.
       *[other] { $games } Spiele wurden hinzugefügt.
    }

trouble = Oje!
error-other = Etwas ist schiefgegangen. Deine Spielstände sind sicher.
error-illegal = Dieser Zug ist jetzt nicht erlaubt.
error-engine = Das Spielprogramm ist stehen geblieben. Deine Spielstände sind sicher.
error-download = Ein Teil von Burrow fehlt oder kam nicht ganz an ({ $file }). Prüfe die Verbindung und versuch es noch mal.
error-stalled = Der Download ist stehen geblieben ({ $file }). Prüfe die Verbindung und versuch es noch mal.
error-no-wasm = Burrow braucht WebAssembly, und das ist in diesem Browser ausgeschaltet. Schalte es ein (auf dem iPhone: Blockierungsmodus für diese Website ausschalten) oder nimm einen anderen Browser.
error-old-browser = Dieser Browser ist zu alt für Burrow. Nötig ist mindestens Safari 16.4, Chrome 112 oder Firefox 114.
error-address = Dieser Teil der Adresse ergibt hier keinen Sinn: { $value }.
error-repeated = In der Adresse steht { $value } zweimal.
error-unknown-game = Das Spiel { $value } gibt es nicht. Möglich sind: { $known }.
error-unknown-level = Es gibt keine Art von Platz namens { $value }. Möglich sind: { $known }.
error-unknown-option = Dieses Spiel hat keine Option { $value }. Seine Optionen sind: { $known }.
error-option-value = „{ $option }“ kann nicht { $value } sein. Möglich sind: { $known }.
error-players = Dieses Spiel hat { $least } bis { $most } Plätze, nicht { $value }.
error-seed = Der Startwert (seed) muss eine ganze Zahl von 0 bis 9007199254740991 sein, nicht { $value }.
error-no-save = Auf diesem Gerät gibt es keinen Spielstand { $value }. Um ein Spiel hierher zu holen, wähle auf dem anderen Gerät „Dieses Spiel senden“.
error-damaged-save = Dieser Spielstand lässt sich nicht öffnen. Er wurde beiseitegelegt, und du kannst ihn im Menü exportieren.
error-no-replay = Ein Spiel kannst du erst noch mal ansehen, wenn es zu Ende ist.
error-not-a-record = Das ist kein Spielstand.
error-not-json = Diese Datei ist kein Spielstand, oder sie ist unvollständig oder beschädigt (Zeile { $line }, Spalte { $column }).
error-field = Der Spielstand ist beschädigt: Mit „{ $field }“ stimmt etwas nicht.
error-move = Der Spielstand ist beschädigt: Zug { $number }, { $move }, verstößt gegen die Regeln.
error-too-large = Das ist zu groß: Ein Spiel darf höchstens 8 MB und 100.000 Züge haben.
error-newer = Das stammt aus einem neueren Burrow. Geh online und öffne das Menü, damit Burrow sich aktualisieren kann. Versuch es dann noch mal.
error-shelf = Diese Regal-Datei ist beschädigt: Mit „{ $field }“ stimmt etwas nicht. Es wurde nichts hinzugefügt.
error-not-a-link = Das ist kein Link zu einem Burrow-Spiel.
error-link-cut = Der Link ist abgeschnitten. Lass ihn dir noch mal schicken und kopiere ihn ganz.
error-link-damaged = Der Link ist beschädigt. Lass ihn dir noch mal schicken.
error-link-too-large = Das ist zu groß für einen Link, der 2 MB fassen darf. Exportiere das Spiel stattdessen als Datei.
error-storage = Der Speicher dieses Browsers antwortet nicht. Deine Spiele sind wahrscheinlich noch da.
error-storage-full = Der Speicher dieses Browsers ist voll oder gesperrt. Es wurde nichts hinzugefügt.
error-nobody-here = Jemand muss auf diesem Gerät spielen.
error-no-relay = Diese Seite hat keinen Vermittler, deshalb kann man hier nicht live spielen. Per Link geht es.
error-no-invitation = Eine Einladung gibt es nur für den Platz einer Person in einem Live-Spiel.
error-option-shared = Wer gemeinsam spielt, teilt sich „{ $option }“. Deshalb geht { $value } nicht.
error-no-quick = Zu diesem Spiel gibt es kein schnelles Spiel.
error-not-together = Dieses Spiel kann man nicht gemeinsam spielen.
