# A model-written translation of the English guide.ftl.

dachs-title = Hallo Dachs!
dachs-blurb = Merk dir, wo der Dachs sein Futter findet.
dachs-today = Der Wald des Tages

dachs-option-pass = Passen
dachs-option-pass-point = Bringt immer einen Punkt
dachs-option-pass-repair = Gleicht nur Müll aus
dachs-option-pass-help = Laut Spielanleitung bringt Passen immer einen Punkt. Stattdessen kann es auch nur die Punkte zurückgeben, die der Müll gekostet hat.
dachs-option-preview = Ein erster Blick
dachs-option-preview-off = Nein
dachs-option-preview-on = Sechs Kärtchen zeigen
dachs-option-preview-help = Vor dem ersten Zug dürfen alle die oberste Reihe Kärtchen sehen.
dachs-option-target = Länge
dachs-option-target-full = Ganzes Spiel
dachs-option-target-short = Kurzes Spiel
dachs-option-target-help = Im kurzen Spiel reichen 10 Punkte zum Sieg.
dachs-option-cubs = Dachskinder
dachs-option-cubs-help = Ein Dachskind gewinnt jeden Chip schon mit einem einzigen Happen.

dachs-rules-goal = Sammle Punkte für den Dachs. Wer zuerst 25 hat, gewinnt. Zu dritt reichen 20, zu viert 15.
dachs-rules-start = Wer am jüngsten ist, fängt an. Alle stellen ihre Figur auf einen Chip mit einer 1.
dachs-rules-move = Bist du dran, geh auf einem Weg zum nächsten Chip oder bleib auf deinem. Seine Zahl sagt dir, wie viele Happen du finden musst.
dachs-rules-hunt = Würfle und deck ein Kärtchen auf. Ist es der Happen vom Würfel? Dann mach weiter, bis du genug gefunden hast, und der Chip gehört dir. Die roten Tupfen auf seiner Vorderseite sind deine Punkte.
dachs-rules-miss = Bei einem anderen Happen ist dein Zug vorbei. Alle Kärtchen werden an ihrem Platz wieder umgedreht. Schau also gut hin und merk sie dir!
dachs-rules-rubbish = Müll beendet deinen Zug und kostet einen Punkt. Das Kärtchen kommt aus dem Spiel.
dachs-rules-pass = Stattdessen darfst du auch passen und bekommst einen Punkt.
dachs-rules-rulings = Das Spiel endet, sobald jemand genug Punkte hat. Die Punkte eines Chips sieht man erst, wenn er gewonnen ist, und dann verlässt er den Wald. Passen ist ein ganzer Zug, und deine Figur bleibt stehen. Du darfst auf eine leere Lichtung gehen, was deinen Zug beendet, aber nicht dort bleiben. Liegen alle drei Kärtchen eines Happens offen, wird neu gewürfelt. Niemand kann weniger als 0 Punkte haben.
dachs-rules-ours = Von uns stammen der Plan des Waldes, die Punkte auf den Chips und die Mischung der Kärtchen: drei von jedem Happen und fünf mit Müll.

dachs-lesson-place = Tippe auf den Chip mit der 1. Dort geht’s los.
dachs-lesson-stay = 1 heißt: Finde einen Happen. Tippe auf deinen Chip!
dachs-lesson-roll = Tippe auf den Würfel. Was mag der Dachs?
dachs-lesson-roll-again = Ein Happen fehlt noch. Würfle noch mal!
dachs-lesson-guess = Eine Erdbeere! Versuch dieses Kärtchen.
dachs-lesson-walk = Geh zur 2. Mehr Happen, mehr Punkte!
dachs-lesson-remember-snail = Die Schnecke! Die kennst du. Sie war hier.
dachs-lesson-remember-strawberry = Weißt du noch, die Erdbeere? Hier!
dachs-lesson-pass = Du kannst auch passen. Das gibt einen Punkt.
dachs-lesson-last = Noch ein Chip, und du gewinnst!
