# A model-written translation of the English core.ftl.

pawn-red = Räven
pawn-blue = Kaninen
pawn-purple = Björnen
pawn-green = Grodan
level-easy-name = Pip
level-medium-name = Nibs
level-hard-name = Rocco
level-expert-name = Olivia
name-given = { $name }
name-colour =
    { $colour ->
        [red] (röd)
        [blue] (blå)
        [purple] (lila)
       *[green] (grön)
    }

label-pawn-here = { $who } står här
label-in-turn = spelar nu
turn-of = Nu spelar { $who }.
prompt-far = Nu spelar { $who }, långt borta. Skicka länken!
prompt-awaited = Vi väntar på { $who }, långt borta.
event-undone = { $who } ångrar sig.

review-score = Du fick { $score } poäng.
review-turns =
    { $turns ->
        [one] Du spelade en tur, ända till slutet.
       *[other] Du spelade { $turns } turer, ända till slutet.
    }

play-ask =
    { $count ->
        [one] Ditt val (1, eller ? för hela bordet):
       *[other] Ditt val (1 till { $count }, eller ? för hela bordet):
    }
play-not-a-choice =
    { $count ->
        [one] Skriv 1 och tryck på Enter.
       *[other] Skriv ett tal från 1 till { $count } och tryck på Enter.
    }
play-saved = Spelet är sparat. Fortsätt med: burrow play --resume { $file }
play-left = Hej då! Vill du spara ett spel till senare, starta det med --save FIL.
play-far = Nu spelar { $who }, långt borta. Med --seats spelas alla platser här.
play-changed = Filen har ändrats någon annanstans, så det senaste draget här räknas inte. Så här står spelet nu.
story-checked =
    { $moves ->
        [one] { $title }: { $moves } drag, enligt reglerna.
       *[other] { $title }: { $moves } drag, alla enligt reglerna.
    }
story-unfinished = Spelet är inte slut än.
