game-pebbles = Pebbles
pebbles-rules = Take one or two pebbles in turn. Whoever takes the last one wins.
pebbles-turn = Pebbles left: { $left }. { $name } is next.
pebbles-won = { $name } wins!
button-pebbles-1 = Take one
button-pebbles-2 = Take two
refusal-pebbles-not-your-turn = It is not your turn.
