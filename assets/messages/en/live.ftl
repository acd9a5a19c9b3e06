welcome = { $name } invites you to play { $game }
welcome-back = Go on playing { $game } with { $name }?
join-waiting = Fetching the game from { $name }…
join-patience = If this takes long, ask them to open the game. It then starts by itself.
invite = Invite
invite-whom = Each guest has their own invitation
live-trust = Whoever has the invitation can see the whole game. Send it to people you trust.
live-down = There is no connection. Burrow keeps trying.
live-send = Send the turn as a link
live-again = The next game has begun. Tap “Play again” to join it!
note-overruled = Another device moved for { $who } too, and its move counts.
presence-here = { $name } is here
presence-away = { $name } is away
presence-invited = { $name } has not come yet
presence-down = { $name } has no connection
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
