install-now = Instalar ahora
install-why = El navegador puede borrar tus partidas y madrigueras si pasas un tiempo sin venir. Safari lo hace tras una semana. Una aplicación instalada las conserva.
install-ios = Toca Compartir en el navegador y luego «Añadir a pantalla de inicio».
install-mac = En el menú Archivo de Safari, elige «Añadir al Dock».
install-firefox = Si Firefox lo pregunta, deja que Burrow conserve sus datos. Así tus partidas quedan protegidas sin instalar nada.
install-other = En el menú del navegador, elige «Instalar» o «Añadir a pantalla de inicio».
install-move = La aplicación empieza vacía. Para llevarte tus partidas, toca aquí «{ shelf-export }». Luego toca «{ import }» en la aplicación y elige ese archivo.
install-links = Un enlace que tocas se abre en el navegador, no en la app. Cópialo y pégalo en la app, en «{ import }».
