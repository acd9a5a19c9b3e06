### The one new thing at each stop of the journey. Each is read aloud to a child.

hugo-stop-gold = Go to the gold, and lay the card with the same sign!
hugo-stop-jump = Something is in the way! Jump over it.
hugo-stop-duck = A new card: now Hugo can duck!
hugo-stop-gold-door = Behind one of the doors there is gold!
hugo-stop-longer = The tracks are longer. Small steps find more gold!
hugo-stop-witch = The witch may be behind your door. Then try another!
hugo-stop-left = A new card: Hugo can dodge to the left!
hugo-stop-obstacles = More things are in the way. Look at your cards first!
hugo-stop-right = The last new card: Hugo can dodge to the right!
hugo-stop-two-rivals = Three in the race! If a track is taken, you wait your turn.
hugo-stop-steep-mountain = The mountain is dangerous now. Save your left and right cards for it!
hugo-stop-steep-mine = The mine is dangerous too. Look after your three lives!
hugo-stop-spinners = Here are the real spinners. Each track likes other cards!
hugo-stop-six-steps = Every track has six steps now. More room for gold!
hugo-stop-three-rivals = Four in the race: somebody is on every track!
hugo-stop-die = Now the die says how far you go. Then spin to see what you meet!
hugo-stop-nine-steps = Nine steps to a track! Keep three different cards if you can.
hugo-stop-rest = If you lose all three lives, you must rest a while.
hugo-stop-gold-doors = Now three of the doors hide gold!
hugo-stop-one-door = The witch lets you open only one door. Good luck!
hugo-stop-eleven-steps = Eleven steps to a track. It is nearly the real game!
hugo-stop-rulebook = The real game, with the whole of every track. Free Hugo’s family!
