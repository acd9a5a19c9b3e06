backup-holds = Säkerhetskopian har kontrollerats mot det som är lagrat.
backup-counts = Personer: { $people }. Saker: { $things }. Spel: { $games }. Lådor: { $boxes }.
backup-saved = Den ligger nu bland dina hämtade filer.
backup-damaged-parts = Det här var skadat. Allt som gick att läsa har behållits:
backup-damaged-more = Och { $count } till.
damaged-part =
    { $kind ->
        [person] Ett namn eller ett ansikte
        [burrow] Ett gryt
        [journeys] Resorna
        [skill] Hur svåra spelen är
        [choices] Ett spels husregler ({ $key })
        [box] En låda ({ $key })
        [game] Ett sparat spel ({ $key })
        [result] Ett spels resultat ({ $key })
        [friend] En vän
       *[other] En del ({ $key })
    }
file-save = Spara filen
restore-running = Läser in säkerhetskopian …
restore-outcome = Det här gav säkerhetskopian
restore-added = Det här lades till.
restore-called-off = Inget lades till.
restore-cut-off = En del av säkerhetskopian kan ha lagts till. Öppna filen igen för att få resten.
restore-questions = Innan något läggs till
restore-go = Lägg till säkerhetskopian
answer-yes = Ja
answer-no = Nej
question-join = Är de här två samma person? Då behålls den förstas namn och ansikte.
question-erase = I säkerhetskopian är personen raderad. Radera här också?
question-bring-back = Personen har raderats här. Ta tillbaka?
question-bring-back-things = Säkerhetskopian har spel eller lådor som raderats här ({ $count }). Ta tillbaka dem?
error-backup-unsound = Filen stämde inte med det som är lagrat, så ingen säkerhetskopia sparades. Försök igen.
backup-private = Håll filen privat. Den har familjens namn och nycklarna som era vänner känner igen er på.
