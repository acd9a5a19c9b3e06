### Backups, and what a restore asks and tells.

backup-holds = This backup was checked against what is stored.
backup-counts = People: { $people }. Things: { $things }. Games: { $games }. Boxes: { $boxes }.
backup-saved = It has gone to your downloads.
backup-damaged-parts = These were damaged. All that could be read of them was kept:
backup-damaged-more = And { $count } more.
damaged-part =
    { $kind ->
        [person] A name or a face
        [burrow] A burrow
        [journeys] The journeys
        [skill] How hard the games are
        [choices] A game’s house rules ({ $key })
        [box] A box ({ $key })
        [game] A saved game ({ $key })
        [result] A game’s result ({ $key })
        [friend] A friend
       *[other] A part ({ $key })
    }
file-save = Save the file
restore-running = Adding the backup …
restore-outcome = What the backup brought
restore-added = This was added.
restore-called-off = Nothing was added.
restore-cut-off = A part of the backup may have been added. Open the file again to add the rest.
restore-questions = Before anything is added
restore-go = Add the backup
answer-yes = Yes
answer-no = No
question-join = Are these two one person? They would keep the first one’s name and face.
question-erase = The backup has this person as erased. Erase them here too?
question-bring-back = This person was erased here. Bring them back?
question-bring-back-things = The backup has games or boxes that were erased here ({ $count }). Bring them back?
error-backup-unsound = The file did not match what is stored, so no backup was saved. Please try again.
backup-private = Keep the file private. It has your family’s names, and the keys that your friends know you by.
