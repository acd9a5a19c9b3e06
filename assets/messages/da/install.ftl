install-now = Installer nu
install-why = Browseren kan slette dine spil og huler, hvis du er væk et stykke tid. Safari gør det efter en uge. En installeret app beholder dem.
install-ios = Tryk på Del i browseren og så på “Føj til hjemmeskærm”.
install-mac = Vælg “Føj til Dock” i Safaris Arkiv-menu.
install-firefox = Hvis Firefox spørger, så lad Burrow beholde sine data. Det beskytter dine spil uden installation.
install-other = Vælg “Installer” eller “Føj til startskærm” i browserens menu.
install-move = Appen er tom fra start. Tryk på “{ shelf-export }” her for at tage dine spil med. Tryk så på “{ import }” i appen, og vælg den fil.
install-links = Et link, du trykker på, åbner i browseren og ikke i appen. Kopiér det, og sæt det ind i appen under “{ import }”.
