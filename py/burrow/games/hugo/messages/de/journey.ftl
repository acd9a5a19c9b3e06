# A model-written translation of the English journey.ftl.

hugo-stop-gold = Geh zum Gold und leg die Karte mit demselben Zeichen!
hugo-stop-jump = Da liegt etwas im Weg! Spring darüber.
hugo-stop-duck = Eine neue Karte: Jetzt kann Hugo sich ducken!
hugo-stop-gold-door = Hinter einer der Türen liegt Gold!
hugo-stop-longer = Die Strecken sind länger. Mit kleinen Schritten findest du mehr Gold!
hugo-stop-witch = Vielleicht steht die Hexe hinter deiner Tür. Dann nimm eine andere!
hugo-stop-left = Eine neue Karte: Hugo kann nach links ausweichen!
hugo-stop-obstacles = Jetzt liegt mehr im Weg. Schau zuerst auf deine Karten!
hugo-stop-right = Die letzte neue Karte: Hugo kann nach rechts ausweichen!
hugo-stop-two-rivals = Ihr lauft zu dritt! Ist eine Strecke besetzt, wartest du kurz.
hugo-stop-steep-mountain = Der Berg ist jetzt gefährlich. Heb dir Links- und Rechts-Karten dafür auf!
hugo-stop-steep-mine = Auch die Mine ist gefährlich. Pass auf deine drei Leben auf!
hugo-stop-spinners = Jetzt kommen die echten Drehscheiben. Jede Strecke mag andere Karten!
hugo-stop-six-steps = Jede Strecke hat jetzt sechs Felder. Mehr Platz für Gold!
hugo-stop-three-rivals = Ihr lauft zu viert: Auf jeder Strecke ist jemand!
hugo-stop-die = Jetzt sagt der Würfel, wie weit du gehst. Dreh dann und schau, was kommt!
hugo-stop-nine-steps = Neun Felder auf jeder Strecke! Behalte möglichst drei verschiedene Karten.
hugo-stop-rest = Verlierst du alle drei Leben, musst du dich eine Weile ausruhen.
hugo-stop-gold-doors = Jetzt liegt hinter drei Türen Gold!
hugo-stop-one-door = Die Hexe lässt dich nur eine Tür öffnen. Viel Glück!
hugo-stop-eleven-steps = Elf Felder auf jeder Strecke. Das ist fast das echte Spiel!
hugo-stop-rulebook = Das echte Spiel, mit allen Strecken in voller Länge. Befreie Hugos Familie!
