# A model-written translation of the English shell.ftl.

language-name = Español

close = Cerrar
keep = Conservar
play = Jugar
retry = Reintentar
to-menu = Ir al menú
rules = Reglas
settings = Ajustes
loading = Cavando la madriguera…
loading-bytes = { $loaded } de { $total } MB
loading-start = ¡Ya casi está!

unfinished = Partidas sin terminar
delete = Borrar
delete-question = ¿Borrar para siempre? { $name }
damaged-save = Una partida guardada que no se puede abrir
offline-ready = Ya puedes jugar sin conexión.
unofficial = Una versión no oficial, hecha por fans. Los juegos pertenecen a sus propietarios.
about = Acerca de Burrow
about-owners = Burrow es una versión no oficial de Hallo Dachs! y Hugo, hecha por fans. Los juegos y el personaje de Hugo pertenecen a sus propietarios. No se usa ninguna de sus ilustraciones.
about-privacy = No hay cuentas ni rastreo. Tus partidas se quedan en este dispositivo. El navegador puede borrarlas si pasas mucho tiempo sin venir, así que exporta lo que quieras conservar.
install = Instala Burrow y conserva tus partidas
about-translations = Las traducciones las ha escrito un modelo de lenguaje. Se agradecen las correcciones.
about-licences = Licencias

seat-name = Nombre para el puesto { $number }
seat-pawn = Peón del puesto { $number }: { $pawn }. Toca para cambiarlo.
seat-who = Puesto { $number }: { $role }. Toca para cambiar.
seat-remove = Quitar el puesto { $number }
seat-age = Edad del jugador { $number }
age-little = Peque
age-big = Mayor
age-grown = Adulto
start-quick = Partida rápida
start-rulebook = Con el reglamento
start-box = Nuestra caja
start-together = Jugar en equipo
start-minutes = unos { $minutes } min
add-player = Añadir a alguien
house-rules = Reglas de la casa
offer-hints = Ofrecer consejos
lesson = Enséñame
lesson-done = ¡Muy bien! Ya sabes jugar.
role-question = ¿Quién juega aquí?
role-person = Una persona
role-person-about = Alguien delante de esta pantalla.
role-far = Lejos, por enlace
role-far-about = Se juega por turnos, con un enlace que va y viene.
role-live = Lejos, en directo
role-live-about = Envías una sola invitación y veis las jugadas al momento.
live-relay = Las jugadas viajan cifradas a través de { $relays }.
level-easy = fácil
level-medium = medio
level-hard = difícil
level-expert = experto
level-easy-about = Un pollito que todavía está aprendiendo.
level-medium-about = Una ardilla inquieta que a veces se hace un lío.
level-hard-about = Un mapache muy listo al que se le escapa muy poco.
level-expert-about = Una lechuza sabia que no olvida nada y lo planea todo.

source-rulebook = Reglamento
source-ruling = Decisión nuestra
source-ours = Diseño nuestro
source-house = Regla de la casa
keys = Teclado: con las flechas te mueves y con Intro tocas. El número de una carta la juega. H da un consejo, U deshace y T lee la mesa.

setting-sound = Sonido
setting-voice = Voz
setting-no-voice = Este dispositivo no tiene voz propia para este idioma.
setting-pace = Ritmo
setting-look = La tarjeta equivocada se ve
setting-auto = El dado y la ruleta van solos
setting-language = Idioma
setting-value-on = Sí
setting-value-off = No
setting-value-slow = Lento
setting-value-normal = Normal
setting-value-fast = Rápido
setting-value-short = Poco rato
setting-value-long = Mucho rato
setting-value-tap = Hasta que toque

board = La mesa
board-busy = Un momento
board-marked = Señalado: { $name }
game-menu = Menú
read-table = Leer la mesa
continue = Toca para seguir
undo = Deshacer
hint = Consejo
export-game = Exportar la partida

game-over = Fin
for-grown-ups = Un repaso para los mayores
earned = Nuevo en la madriguera: { $thing }
shift-easier = La próxima vez será un poco más fácil para { $who }.
shift-harder = La próxima vez será un poco más difícil para { $who }.
shift-all-easier = La próxima vez será un poco más fácil.
shift-all-harder = La próxima vez será un poco más difícil.
send-last = Falta enviar un enlace más, para que los demás vean el final.
look-back = Puntos
thanks = { $who } dice: ¡gracias por la partida!
rematch = Jugar otra vez
try-harder = ¡Siempre ganas! ¿Pruebas con { $name }?
try-easier = ¿Juegas la próxima con { $name }?
watch = Ver otra vez
watch-moment = Ver este momento
copy-result = Copiar el resultado
copy-failed = No se ha podido copiar. Cópialo desde aquí.
today-bar = { $bar } { $score } { $who }
today-who = ¿Quién juega?
today-name = Tu nombre
today-result =
    { $won ->
        [true] Burrow · { $date } · ¡He ganado!
       *[false] Burrow · { $date } · ¡Buen intento!
    }

replay-play = Reproducir
replay-pause = Pausa
replay-back = Un paso atrás
replay-on = Un paso adelante
replay-secrets = Mostrar los secretos
replay-close = Cerrar la repetición
replay-position = Momento de la partida
replay-turn = Turno { $turn } de { $turns }
replay-chart = Los puntos turno a turno. Al final: { $scores }

send = Enviar la partida
send-why = ¿Para qué es el enlace?
send-carry = Seguir en otro dispositivo
send-turns = Jugar por turnos con alguien que está lejos
send-link = El enlace
send-share = Compartir
send-copy = Copiar
send-copy-yourself = Copia el enlace del recuadro de arriba.
send-qr = El enlace como código QR
send-trust = El enlace lleva toda la partida, con secretos y todo. Envíalo a gente de confianza.
paste-reply = Pegar la respuesta
link-who = ¿Quién juega en este dispositivo?
seating-here = En esta pantalla
seating-help = Los demás juegan desde lejos. Puedes volver a cambiarlo en el menú de la partida.
seating-confirm = Jugar así
send-confirm = Crear el enlace
link-owed = Envía el enlace
import = Abrir un enlace o un archivo
import-link = Pega aquí un enlace
import-open = Abrir el enlace
import-file = Elegir un archivo

shelf = Nuestras madrigueras
shelf-touch = Toca una cosa para saber qué es.
shelf-whose = De quién es la madriguera
shelf-counts = Partidas jugadas
shelf-last = Última
shelf-empty = ¡Termina una partida y algo se mudará aquí!
shelf-game = Juego
shelf-opponent = Contra
shelf-played = Jugadas
shelf-won = Ganadas
shelf-people = Personas
shelf-memory = Memoria: { $percent } % en la última partida
shelf-memory-chart = Memoria en porcentaje, partida a partida: { $list }
shelf-finished = Partidas terminadas
shelf-export = Exportar todo
shelf-erase = Vaciar las madrigueras
shelf-erase-question = ¿Borrar de este dispositivo todos los nombres, recuerdos y partidas terminadas? Las partidas sin terminar se quedan.

toast-copied = Copiado.
toast-not-saved = El navegador no guarda nada ahora, así que tu partida no se está guardando. Aun así, puedes jugar y exportarla.
toast-other-tab = Esta partida ha seguido en otra pestaña. Así va ahora.
note-older = Eso es más antiguo que la partida guardada aquí, que se conserva.
note-differs = Ese enlace tiene otras jugadas que la partida guardada aquí, que se conserva.
note-copied = Ese archivo tiene otras jugadas que la partida guardada aquí, así que se ha añadido como copia.
note-shelf-imported =
    { $games ->
        [0] Todas las partidas del archivo ya estaban aquí.
        [one] Se ha añadido { $games } partida.
       *[other] Se han añadido { $games } partidas.
    }

trouble = ¡Vaya!
error-other = Algo ha salido mal. Tus partidas guardadas están a salvo.
error-illegal = Esa jugada no vale ahora.
error-engine = El motor del juego se ha parado. Tus partidas guardadas están a salvo.
error-download = Una parte de Burrow falta o no ha llegado entera ({ $file }). Comprueba la conexión y vuelve a intentarlo.
error-stalled = La descarga se ha parado ({ $file }). Comprueba la conexión y vuelve a intentarlo.
error-no-wasm = Burrow necesita WebAssembly, y este navegador lo tiene desactivado. Actívalo (en un iPhone, quita el modo de aislamiento para este sitio) o usa otro navegador.
error-old-browser = Este navegador es demasiado antiguo para Burrow. Hace falta al menos Safari 16.4, Chrome 112 o Firefox 114.
error-address = Esta parte de la dirección no tiene sentido aquí: { $value }.
error-repeated = En la dirección aparece { $value } dos veces.
error-unknown-game = No existe el juego { $value }. Elige entre: { $known }.
error-unknown-level = No hay ningún tipo de puesto llamado { $value }. Elige entre: { $known }.
error-unknown-option = Este juego no tiene la opción { $value }. Sus opciones son: { $known }.
error-option-value = «{ $option }» no puede ser { $value }. Elige entre: { $known }.
error-players = Este juego tiene de { $least } a { $most } puestos, no { $value }.
error-seed = La semilla (seed) debe ser un número entero de 0 a 9007199254740991, no { $value }.
error-no-save = En este dispositivo no está la partida guardada { $value }. Para traer una partida, usa «Enviar la partida» en el otro dispositivo.
error-damaged-save = Esta partida guardada no se puede abrir. Se ha apartado, y puedes exportarla desde el menú.
error-no-replay = Una partida se puede ver otra vez cuando ha terminado.
error-not-a-record = Eso no es una partida guardada.
error-not-json = Ese archivo no es una partida guardada, o está incompleto o dañado (línea { $line }, columna { $column }).
error-field = La partida guardada está dañada: algo falla en «{ $field }».
error-move = La partida guardada está dañada: la jugada { $number }, { $move }, va contra las reglas.
error-too-large = Es demasiado grande: una partida puede tener como mucho 8 MB y 100 000 jugadas.
error-newer = Eso viene de un Burrow más nuevo. Conéctate, abre el menú para que Burrow se actualice y vuelve a intentarlo.
error-shelf = Ese archivo de estante está dañado: algo falla en «{ $field }». No se ha añadido nada.
error-not-a-link = Eso no es un enlace a una partida de Burrow.
error-link-cut = El enlace está cortado. Pídelo otra vez y cópialo entero.
error-link-damaged = El enlace está dañado. Pídelo otra vez.
error-link-too-large = Es demasiado grande para un enlace, que admite 2 MB. Exporta la partida como archivo.
error-storage = El almacenamiento del navegador no responde. Tus partidas guardadas probablemente están a salvo.
error-storage-full = El almacenamiento del navegador está lleno o bloqueado, así que no se ha añadido nada.
error-nobody-here = Alguien tiene que jugar en este dispositivo.
error-no-relay = Este sitio no tiene repetidor, así que aquí no se puede jugar en directo. Se puede jugar por enlace.
error-no-invitation = Solo el puesto de una persona en una partida en directo tiene invitación.
error-option-shared = Quienes juegan en equipo comparten «{ $option }», así que no puede ser { $value }.
error-no-quick = Este juego no tiene partida rápida.
error-not-together = Este juego no se puede jugar en equipo.
