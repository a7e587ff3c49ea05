# Maze Racers against the computer, and by turns on one screen.

argument-rival = computer
argument-rival-about = Race against the computer, at this level
argument-turns = turns
argument-turns-about = Two people on this account play by turns, passing the screen

racers-alone = **Alone?** Press **🤖 Add a computer** to race against it. A friend can press Join instead, or share your screen.
racers-skill-easy = Easy
racers-skill-medium = Medium
racers-skill-hard = Hard
racers-skill = Computer: { $level }
racers-skill-easy-about = Gentle mazes and a slow runner, for small children.
racers-skill-medium-about = Winding mazes, and a runner who takes wrong turns.
racers-skill-hard-about = A fork at every turn, and few mistakes.
racers-computer-mate = -# A computer teammate leaves the building to you, and runs its leg.
button-move-computer = Computer: switch side
refusal-computers-only = Only a computer builds that way.

button-turns-on = Two on one screen
button-turns-off = Stop sharing the screen
button-take-screen = { $side }: I have the screen
racers-by-turns = 📱 **Two on one screen.** You build by turns, then race by turns. I say when to pass the screen.
racers-player = Player { $number }
racers-turn-quadrants = Both mazes will start **{ $start }** and finish **{ $finish }**. Change that together if you like, then accept.
    -# It stands anyway { $when }.
racers-pass-build = 📱 **Pass the screen to { $side }**, who builds now. No peeking, { $other }!
    -# First dismiss any older message that still shows a maze.
racers-pass-race = 📱 **Pass the screen to { $side }**, who races now. The clock starts when the maze appears.
racers-turn-build = It is the turn of **{ $side }** to build.
racers-to-beat = ⏱️ Time to beat: **{ $time }**
racers-turns-or-computer = Choose either a computer rival or two people on one screen, not both.
refusal-turns-alone = Two on one screen needs the table to itself. Remove the other players and computers first.
refusal-no-pauses-left = Your side has used its 3 pauses in this match. A moderator can still pause it.
