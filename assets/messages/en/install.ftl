### How to install Burrow as an app.

install-now = Install now
install-why = A browser may clear your games and burrows if you stay away for a while. Safari does so after a week. An installed app keeps them.
install-ios = Tap Share in the browser, then “Add to Home Screen”.
install-mac = In Safari’s File menu, choose “Add to Dock”.
install-firefox = If Firefox asks, let Burrow keep its data. That protects your games without installing.
install-other = In your browser’s menu, choose “Install” or “Add to Home Screen”.
install-move = The app starts empty. To bring your games along, tap “{ shelf-export }” here. Then tap “{ import }” in the app, and choose that file.
install-links = A link that you tap opens in the browser, and not in the app. Copy it, and paste it into the app under “{ import }”.
