install-now = Installera nu
install-why = Webbläsaren kan rensa bort dina spel och gryt om du är borta ett tag. Safari gör det efter en vecka. En installerad app behåller dem.
install-ios = Tryck på Dela i webbläsaren och sedan på ”Lägg till på hemskärmen”.
install-mac = Välj ”Lägg till i Dock” i Safaris Arkiv-meny.
install-firefox = Om Firefox frågar, låt Burrow behålla sina data. Det skyddar dina spel utan installation.
install-other = Välj ”Installera” eller ”Lägg till på startskärmen” i webbläsarens meny.
install-move = Appen är tom från början. Tryck på ”{ shelf-export }” här för att ta med dina spel. Tryck sedan på ”{ import }” i appen och välj den filen.
install-links = En länk som du trycker på öppnas i webbläsaren, inte i appen. Kopiera den och klistra in den i appen under ”{ import }”.
