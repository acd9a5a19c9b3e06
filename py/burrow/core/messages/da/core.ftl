# A model-written translation of the English core.ftl.

pawn-red = Ræven
pawn-blue = Kaninen
pawn-purple = Bjørnen
pawn-green = Frøen
level-easy-name = Pip
level-medium-name = Nibs
level-hard-name = Rocco
level-expert-name = Olivia
name-given = { $name }
name-colour =
    { $colour ->
        [red] (rød)
        [blue] (blå)
        [purple] (lilla)
       *[green] (grøn)
    }

label-pawn-here = { $who } står her
label-in-turn = har tur
turn-of = Nu spiller { $who }.
prompt-far = Nu spiller { $who }, langt væk. Send linket!
prompt-awaited = Vi venter på { $who }, langt væk.
event-undone = { $who } fortryder.

review-score = Du fik { $score } point.
review-turns =
    { $turns ->
        [one] Du spillede { $turns } tur, helt til slut.
       *[other] Du spillede { $turns } ture, helt til slut.
    }

play-ask =
    { $count ->
        [one] Dit valg (1, eller ? for hele bordet):
       *[other] Dit valg (1 til { $count }, eller ? for hele bordet):
    }
play-not-a-choice =
    { $count ->
        [one] Skriv 1, og tryk på Enter.
       *[other] Skriv et tal fra 1 til { $count }, og tryk på Enter.
    }
play-saved = Spillet er gemt. Spil videre med: burrow play --resume { $file }
play-left = Farvel! Vil du gemme et spil til senere, så start det med --save FIL.
play-far = Nu spiller { $who }, langt væk. Med --seats spilles alle pladser her.
play-changed = Filen er ændret et andet sted, så det seneste træk her tæller ikke. Sådan står spillet nu.
story-checked =
    { $moves ->
        [one] { $title }: { $moves } træk, efter reglerne.
       *[other] { $title }: { $moves } træk, alle efter reglerne.
    }
story-unfinished = Spillet er ikke slut endnu.
