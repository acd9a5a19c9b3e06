welcome = { $name } invites you to play { $game }
welcome-back = Go on playing { $game } with { $name }?
join-waiting = Fetching the game from { $name }…
join-patience = If this takes long, ask them to open the game. It then starts by itself.
invite = Invite
invite-whom = Each guest has their own invitation
live-trust = Whoever has the invitation can see the whole game. Send it to people you trust.
live-down = There is no connection. Burrow keeps trying.
note-overruled = Another device moved for { $who } too, and its move counts.
presence-here = { $who } is here
presence-away = { $who } is away
presence-invited = { $who } has not come yet
presence-down = { $who } has no connection
react = Send a picture
reaction-wave = Wave
reaction-applause = Clap
reaction-giggle = Giggle
reaction-heart = A heart
reacted =
    { $reaction ->
        [wave] { $who } waves.
        [applause] { $who } claps.
        [giggle] { $who } giggles.
       *[heart] { $who } sends a heart.
    }
join-down = There is no connection. Burrow keeps trying, or ask for the turn as a link.
welcome-who = Who is playing?
invite-used = { $name } has come already. Choose the next guest.
seat-taken = { $name } has this seat already. Is that you?
seat-mine = Yes, I am { $name }
seat-free = No, I’ll take this free seat
seat-none = No other seat is free. If that is not you, ask for a game of your own.
live-invite = Invite { $who }
live-down-send = No connection. Send the turn as a link?
live-unconfirmed = { $who } has not got it yet. Send a link?
live-end-unsent = The end has not reached { $name }. Send a link?
live-again = The next game has begun!
reaction-waits = Nobody can see it just now. It goes when somebody is back at this table.
link-outside-app = Is Burrow on your home screen? This is not that app. Copy the link, and paste it there.
live-left = { $who } has left this game.
live-lapsed = Nobody came for 30 days. Invite again?
join-lapsed = This invitation is over 30 days old, and has lapsed. Ask for a new one.
