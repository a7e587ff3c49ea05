game-magic-maze = Magic Maze Kids

## The command

command-play-about = Open a table of Magic Maze Kids for 1 to 4 players
argument-board = board
argument-board-about = The tutorial or board to play (default: what comes next for you)
argument-talk = talk
argument-talk-about = Free talk, or one of the three silence challenges
argument-controls = controls
argument-controls-about = Move with buttons or with reactions
argument-cards = cards
argument-cards-about = How many mission cards to finish (default: 3)
argument-minutes = minutes
argument-minutes-about = How many minutes the sandglass holds (default: 5)
argument-glass = glass
argument-glass-about = What flipping the sandglass does
argument-pass_tiles = pass_tiles
argument-pass_tiles-about = Challenge 4: the tiles pass on after each card
argument-never_run_out = never_run_out
argument-never_run_out-about = Challenge 5: an empty sandglass loses the game
argument-glasses = glasses
argument-glasses-about = Challenges 6 and 7: the most sandglasses that the game may last

## Boards

title-tutorial = Tutorial { $number } · { $name }
title-board = Board { $letter } · { $name }

board-tutorial-1 = First Steps
board-tutorial-2 = This Way or That
board-tutorial-3 = After You!
board-tutorial-4 = The Sleepy Griffin
board-tutorial-5 = Meet Me at the Bridge
board-tutorial-6 = Excuse Me, Dragon
board-tutorial-7 = Leapfrog
board-tutorial-8 = Through the Brambles
board-tutorial-9 = Now You See Her
board-tutorial-10 = Splash!
board-tutorial-11 = Sands of Time
board-A = Buttercup Meadow
board-B = Dozing Dragon Wood
board-C = Minotaur Crossing
board-D = Midnight Forest

teaches-tutorial-1 = Moving and collecting
teaches-tutorial-2 = Agreeing on a route
teaches-tutorial-3 = Letting each other pass
teaches-tutorial-4 = Moving a creature
teaches-tutorial-5 = Meetings
teaches-tutorial-6 = Meeting past creatures
teaches-tutorial-7 = The prince's jump
teaches-tutorial-8 = The knight's shortcuts
teaches-tutorial-9 = The wizard's portals
teaches-tutorial-10 = The princess swims
teaches-tutorial-11 = The sandglass
teaches-A = Full game: two heroes
teaches-B = Full game: four heroes, and creatures
teaches-C = Full game: with abilities
teaches-D = Full game: against the sandglass

lesson-tutorial-1 = You do not own a hero: you own a direction, and only you can send anyone that way. There are no turns, so press whenever your arrow is needed. Bring the prince to the mushroom!
lesson-tutorial-2 = More than one path leads to the orchid. Agree on one, or you will pull the princess back and forth.
lesson-tutorial-3 = Two heroes never share a space, and cannot squeeze past each other. One of them has to step aside and wait.
lesson-tutorial-4 = A griffin is lying across the path. Your direction moves creatures too, but they never leave their own coloured ground.
lesson-tutorial-5 = Some ingredients are not on the map. Put the two heroes on the card side by side, anywhere you like, and they find it together.
lesson-tutorial-6 = The princess and the knight want to meet, but two creatures are in the way. Make room first, then bring them side by side.
lesson-tutorial-7 = The prince can jump over one creature, if the space behind it is free. Just move him straight at it.
lesson-tutorial-8 = Only the knight dares to take the grey shortcuts through the forest. Move him into one, and he comes out at the far end.
lesson-tutorial-9 = The wizard travels by portal. Stand her on one and move her off the board: she appears at its twin.
lesson-tutorial-10 = Here the minotaur has no other bridge to go to, but the princess can swim. Move her from the bank straight into the river, and she lands on the other side.
lesson-tutorial-11 = The sand runs from your first move. Step on the time token to flip the glass: the sand that had fallen is now all you have, and the token moves on. Flip it three times without running out!
lesson-A = The king has turned himself into a frog! Finish every mission card, one mission after another, to brew his cure.
lesson-B = All four heroes set out, and creatures doze on the paths. Finish every card, one mission after another.
lesson-C = Every hero now has their ability, and a card's missions can be done in any order. Send the minotaur along the river, and he moves to the next bridge.
lesson-D = Everything you have learned, against the sandglass.
lesson-penalty = If it runs out, you get one more card to do.
lesson-last-glass = If it runs out, you get one more card to do, but on the last glass you lose.
lesson-sudden-loss = If it runs out, you lose.

## Pieces

pawn-prince = Prince
pawn-princess = Princess
pawn-wizard = Wizard
pawn-knight = Knight
pawn-griffin1 = Light griffin
pawn-griffin2 = Dark griffin
pawn-dragon = Dragon
pawn-unicorn1 = Light unicorn
pawn-unicorn2 = Dark unicorn
pawn-minotaur = Minotaur

the-prince = the prince
the-princess = the princess
the-wizard = the wizard
the-knight = the knight
the-web = the spider's web
the-feather = the phoenix feather
the-dropping = the bat dropping
the-mushroom = the mushroom
the-orchid = the orchid
the-venom = the snake venom
the-stone = the black stone
the-clover = the four-leaf clover

mission-collect = { $hero } fetches { $ingredient }
mission-meet = { $hero } meets { $partner }

## Options

button-deal = Swap tiles
lobby-give = Give a tile to…
lobby-give-tile = { $tile } to { $name }
options-challenges = **Challenges**
options-more-challenges = More challenges…
options-tutorial = -# Boards A to D have more options, and the challenges.
lobby-challenges-off = -# Some of the chosen challenges do not apply on this board: 1 to 4 need a full game, and 5 to 7 need a D board.
option-buttons = Move with buttons
option-reactions = Move with reactions
option-cards =
    { $count ->
        [one] 1 mission card
       *[other] { $count } mission cards
    }
option-minutes =
    { $count ->
        [one] 1 minute of sand
       *[other] { $count } minutes of sand
    }
option-flip = A flip turns the glass over
option-refill = A flip refills the glass
option-free-talk = Talk freely
option-any-glasses = No limit on flips

challenge-1 = Challenge 1: Silence
challenge-1-about = Talk only at the start, at a new card or after a flip. You may point.
challenge-2 = Challenge 2: No communication
challenge-2-about = The same talk windows, but no pointing or gestures between them.
challenge-3 = Challenge 3: No planning
challenge-3-about = No talk and no gestures, from start to finish.
challenge-4 = Challenge 4: Passing tiles
challenge-4-about = After each card, your tiles go to the next player.
challenge-5 = Challenge 5: Never run out
challenge-5-about = If the sandglass empties, you lose.
challenge-6 = Challenge 6: Limited time (4 glasses)
challenge-6-about = The time token moves three times at most, then it is your last glass.
challenge-7 =
    Challenge 7: Even less time ({ $glasses ->
        [one] 1 glass
       *[other] { $glasses } glasses
    })
challenge-7-about = The time token starts further on, and you lose when the last glass empties.

## During a game

choose-creature = Your 🐾 button moves…
button-controls = My controls
button-slide = Slide
reactions-how = -# Tap a face below to pick who you move, then tap your arrow. Every tap counts, on or off.
goal-one = 🎯 { $mission }.
goal-several = 🎯 { $count } missions to do, in any order.
goal-flips =
    🎯 Reach the time token { $count ->
        [one] once more
       *[other] { $count } more times
    }.
news-card-done = ✨ Card done!
news-flipped = 🔄 Glass flipped!
news-penalty = 💥 The sand ran out! That card must be redone.
news-started-over = 💥 The sand ran out, so you start over.
news-tiles-passed = 🔀 **Tiles passed on!**
news-tiles-dealt = 🔀 **The tiles were dealt again.**
sand-still = ⏳ **{ $left }** of sand
sand-running = ⏳ **{ $left }** · empty { $empty }
sand-warning = ⚠️ **{ $left }** · empty { $empty }!
sand-flip = -# A flip now gives { $flip }
sand-flips-left =
    { $count ->
        [one] 1 flip left
       *[other] { $count } flips left
    }
sand-last-glass = -# This is your last glass.

talk-open = 🗣️ You may talk
talk-paused = 🗣️ Paused: you may talk
talk-closed =
    { $level ->
        [silence] 🤫 Silence! You may point
       *[other] 🤐 No talk, no gestures
    }
talk-voice-lags = -# 🎙️ Discord is holding back voice mutes and unmutes for a few seconds.
button-stare = Stare
button-point = Point
button-stop-pointing = Close
button-foul = Call a foul
point-how = Point at a pawn, a direction, or one and then the other.
stare-how = Who should be doing something?
nobody-to-stare-at = There is nobody else at the table to stare at.
sign-stare = 👀 { $who } is staring at **{ $target }**!
sign-call = 🚩 **{ $who }** calls a foul! ({ $fouls } so far)
sign-slip = 🚩 **{ $who }** broke the silence! ({ $fouls } so far)

refusal-not-your-tile = That is not your direction. You hold { $yours }
refusal-no-such-pawn = That pawn is not in this game.
refusal-options-changed = The options changed just as you pressed. Press { BUTTON("button-start", $shown_in) } again.
refusal-alone = Alone, you hold all four tiles.
refusal-talk-is-free = You may talk in this game, so just say it.
refusal-no-gestures = No gestures now. You can still stare.
refusal-no-hints = There are no hints under a silence challenge.
refusal-slide-onto-token = A slide stops before the time token. Take one step to flip the glass.
refusal-no-potion = The potion is not ready yet.
refusal-already-won = You have won! Now pour the potion.
refusal-stared-just-now = You can stare once every 5 seconds.

## The end

result-king = 👑 The frog is a king again!
result-potion = 🧪 The potion is ready!
result-ingredients = 🧺 You found { $ingredients }!
result-cauldron = 🧪 Into the cauldron: { $ingredients }!
result-flips = ⏳ You kept the sand running!
result-lost = 🐸 Out of sand! The king stays a frog.
potion-how = Every card is done. Pour it on the frog!
button-pour = Pour the potion
result-score =
    ⏱️ { $time } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
result-fouls =
    { $count ->
        [0] no fouls
        [one] 1 foul
       *[other] { $count } fouls
    }
result-next = -# Next: { $step }
ended-play-again = -# Type `/magicmaze play` for a new one.

## The rules page

rules-basics = **Directions.** Your tiles are your directions: you can send any pawn that way, one space a press. Everybody plays at once, and you win or lose together. Trees, water and other pawns block the way.
rules-buttons = **Buttons.** Your row has the colour beside your name, with a button for each pawn. In big games the creatures share the last button: pick yours in the list below. **{ BUTTON("button-controls", $shown_in) }** gives you a board of your own, with only your directions. Its double arrow slides the pawn that you last touched as far as it can go.
rules-reactions = **Reactions.** Tap a face to pick who you move, then tap your arrow. Adding and removing a reaction both count.
rules-missions = **Missions.** A hero shown with an ingredient must stand on it. Two heroes shown together must stand side by side, not diagonally.
rules-potion = **The potion.** Finish every card, then pour the potion to cure the king.
rules-fixed-order = **Order.** A card's missions are done one after another.
rules-any-order = **Order.** A card's missions can be done in any order.
rules-creatures = **Creatures.** They move like heroes, but stay on their own coloured ground. The minotaur goes along the river, from bridge to bridge.
rules-abilities = **Abilities.** The prince jumps over one creature. The knight takes the grey shortcuts. The wizard steps off the board at a portal and appears at its twin. The princess swims straight across the river.
rules-flip = **The sandglass.** A hero stepping on the time token flips the glass, and the token moves on. The sand that had fallen is your new time, so flip late: with 1:00 left of 5:00 you get 4:00, but with 4:00 left only 1:00.
rules-refill = **The sandglass.** A hero stepping on the time token refills the glass, and the token moves on.
rules-penalty = **Running out.** The card you were doing starts over, a new card goes on top of it, and the glass is full again.
rules-last-glass = **Running out.** The card you were doing starts over, a new card goes on top of it, and the glass is full again. That uses up one of your glasses, as a flip does. If the last one runs out, you lose.
rules-sudden-loss = **Running out.** If the glass empties, you lose.
rules-start-over = **Running out.** If the glass empties, you start over.
rules-legend =
    -# **1** · Prince, princess, wizard, knight, two griffins, dragon, two unicorns, minotaur.
    -# **2** · Web, feather, dropping, mushroom, orchid, venom, stone, clover.
    -# **3** · Path, forest, the grounds of the griffins, the dragon and the unicorns, river, bridge, shortcut, portal, time space.
    -# **4** · Time token, wanted now, last move, bump, pawn pointed at, direction pointed to, talk, silence, pause, flip.

## Alt text

alt-board = A forest board, { $width } columns by { $height } rows, a1 at the top left.
alt-king = The frog has turned back into the king.
alt-potion = The cauldron is full, and the frog waits beside it.
alt-ingredients = The goal is reached, and shown on a gold medal.
alt-cauldron = What the tutorials gathered drops into the cauldron.
alt-lost = The sandglass is empty, and the king is still a frog.
alt-missions = To do now: { $list }.
alt-sand = Sand left: { $left }. Time token on { $token }.
