# The map of the learning path.

command-journey = journey
command-journey-about = Your map of the learning path, with your stars
button-journey = 🗺️ My journey
journey-title = Our journey
journey-so-far = { $won } of { $steps } steps won · ⭐ { $stars }
journey-complete = 🎉 **The whole path is won!** ⭐ { $stars } of { $most }. Endless boards lie ahead.
journey-end = 🎉👑 **That was the last step of the path!** The king names you Masters of the Maze.
journey-alt = A path winds through the forest to the king. Steps won: { $won }. Next: { $step }. The list below has each step's stars.
journey-any-step = Play any step…
journey-suits = 🗺️ Next for you: { $step }
option-rules = Rules of game { $letter }
