# A model-written translation of the English guide.ftl.

dachs-title = Hallo Dachs!
dachs-blurb = Kom ihåg var grävlingens mat finns.
dachs-today = Dagens skog

dachs-option-pass = Att passa
dachs-option-pass-point = Ger alltid en poäng
dachs-option-pass-repair = Väger bara upp för skräp
dachs-option-pass-help = I regelhäftet får du alltid en poäng när du passar. I stället kan du få tillbaka bara de poäng som skräpet tog.
dachs-option-preview = En tjuvtitt
dachs-option-preview-off = Nej
dachs-option-preview-on = Visa sex brickor
dachs-option-preview-help = Alla får se den översta raden brickor före första turen.
dachs-option-target = Längd
dachs-option-target-full = Helt spel
dachs-option-target-short = Kort spel
dachs-option-target-help = I ett kort spel vinner du med 10 poäng.
dachs-option-cubs = Ungar
dachs-option-cubs-help = En unge vinner vilken pollett som helst med en enda godbit.

dachs-rules-goal = Samla poäng åt grävlingen. Först till 25 vinner. Är ni tre räcker 20, och är ni fyra 15.
dachs-rules-start = Den som är yngst börjar. Alla ställer sin pjäs på en pollett med en 1:a.
dachs-rules-move = När det är din tur går du längs en stig till nästa pollett, eller stannar på din egen. Siffran visar hur många godbitar du måste hitta.
dachs-rules-hunt = Slå tärningen och vänd en bricka. Är det samma godbit som på tärningen? Fortsätt då tills du har hittat tillräckligt många, så vinner du polletten. De röda prickarna på framsidan är dina poäng.
dachs-rules-miss = Är det en annan godbit är din tur slut. Alla brickor vänds tillbaka på sina platser, så titta noga och kom ihåg!
dachs-rules-rubbish = Skräp avslutar din tur och kostar en poäng. Den brickan tas bort ur spelet.
dachs-rules-pass = I stället för allt det här får du passa och ta en poäng.
dachs-rules-rulings = Spelet slutar så fort någon har tillräckligt med poäng. Ingen ser en polletts poäng förrän den är vunnen, och då lämnar den skogen. Att passa är en hel tur, och din pjäs står kvar. Du får gå till en tom glänta, och då är din tur slut, men du får inte stanna kvar i en. Om alla tre brickorna med en godbit är uppvända slås tärningen om. Ingen kan ha mindre än 0 poäng.
dachs-rules-ours = Vi har hittat på kartan över skogen, poängen på polletterna och blandningen av brickor: tre av varje godbit och fem med skräp.

dachs-lesson-place = Tryck på polletten med en 1:a och börja där.
dachs-lesson-stay = 1 betyder: hitta en godbit. Tryck på din pollett!
dachs-lesson-roll = Tryck på tärningen. Vad vill grävlingen ha?
dachs-lesson-roll-again = En godbit kvar att hitta. Slå igen!
dachs-lesson-guess = En jordgubbe! Prova den här brickan.
dachs-lesson-walk = Gå till 2:an. Fler godbitar, fler poäng!
dachs-lesson-remember-snail = Snigeln! Den har du sett. Den var här.
dachs-lesson-remember-strawberry = Minns du jordgubben? Här!
dachs-lesson-pass = Du kan också passa och få en poäng.
dachs-lesson-last = En pollett till, så vinner du!
