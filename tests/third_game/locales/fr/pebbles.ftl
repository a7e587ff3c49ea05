game-pebbles = Cailloux
pebbles-rules = À ton tour, prends un ou deux cailloux. Qui prend le dernier gagne.
pebbles-turn = Cailloux restants : { $left }. C'est à { $name }.
pebbles-won = { $name } gagne !
button-pebbles-1 = En prendre un
button-pebbles-2 = En prendre deux
refusal-pebbles-not-your-turn = Ce n'est pas ton tour.
