# A model-written translation of the English journey.ftl.

dachs-stop-first-hunt = Der Dachs hat Hunger. Finde sein Futter!
dachs-stop-snail = Neues Futter: eine Schnecke!
dachs-stop-two-foods = Eine Zwei heißt: Finde zwei Happen!
dachs-stop-race = Pip spielt mit. Wer ist zuerst beim Stern?
dachs-stop-rubbish = Vorsicht, Müll! Er kostet einen Punkt.
dachs-stop-blueberries = Blaubeeren! Schlag Pip, dann wird es Sommer.
dachs-stop-first-look = Du darfst zuerst spicken. Schau gut hin!
dachs-stop-three-foods = Drei Happen bringen noch mehr Punkte!
dachs-stop-night = Füll den Korb, bevor es Nacht wird!
dachs-stop-ladybird = Neues Futter: ein Marienkäfer!
dachs-stop-deep-forest = Der Wald ist gewachsen. Wähl deinen Weg!
dachs-stop-more-rubbish = Noch mehr Müll! Schlag Nibs, dann wird es Herbst.
dachs-stop-blackberry = Die Brombeeren sind reif!
dachs-stop-two-rivals = Jetzt seid ihr zu dritt. Achte auf ihre Kärtchen!
dachs-stop-triplets = Jeder Happen ist dreimal versteckt!
dachs-stop-cub = Nibs spielt als Dachskind und braucht nur einen Happen!
dachs-stop-four-foods = Vier Happen hintereinander. Traust du dich?
dachs-stop-twenty-tiles = Zwanzig Kärtchen! Schlag Rocco, dann wird es Winter.
dachs-stop-nap = Jetzt bringt ein Nickerchen immer einen Punkt!
dachs-stop-short-day = Wintertage sind kurz. Füll den Korb rechtzeitig!
dachs-stop-five-foods = Fünf Happen bringen die meisten Punkte!
dachs-stop-three-rivals = Rocco, Nibs und Pip spielen alle mit!
dachs-stop-rubbish-heap = Unter fünf Kärtchen liegt Müll. Pass auf!
dachs-stop-old-forest = Das ist der große Wald aus dem echten Spiel!
dachs-stop-rulebook = Das echte Spiel, gegen Olivia!
