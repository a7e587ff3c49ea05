game-maze-racers = Maze Racers
game-maze-trial = Maze Racers time trial

## Commands

command-race-about = Open a Maze Racers match for up to 4 players, or against the computer
command-trial = trial
argument-size = size
argument-size-about = The size of the boards (default: 10 × 10)
argument-minimum = minimum
argument-minimum-about = Minutes of building before anybody may call ready (default: none)
argument-advanced = advanced
argument-advanced-about = Both sides build around the same shape card
argument-fog = fog
argument-fog-about = Racers see only what is near the ball, or what they have seen
argument-paste = paste
argument-paste-about = Allow pasting a whole maze as text
argument-chance = chance
argument-chance-about = Leave the quarters of the start and the finish to chance
argument-file = file
argument-file-about = A maze as a text file, up to 16 × 16 and 64 kB

## The lobby

racers-blurb = Build a maze for your rival, swap, then race to the finish and back. The first side to win two rounds takes the match. One or two players a side.
racers-host = -# Host: { $host }
racers-needs-rival = Press Join to take the other side.
racers-closed = 📪 I cannot send a direct message to { $names }. During the match, press **Play here** instead.
racers-busy = { $name } is in another match, and must leave one of the two.
racers-waiting = 🏁 You are in a Maze Racers lobby. When the match starts, your board appears in this message.
racers-invited = 🏁 You are invited to a Maze Racers rematch. To play, press Join at the table.
racers-gone = This Maze Racers table has closed, or you have left it.
racers-size = { $size } × { $size }, { $walls } walls
racers-minimum =
    { $count ->
        [0] No minimum building time
        [one] Build for at least 1 minute
       *[other] Build for at least { $count } minutes
    }
racers-variants = Variants…
racers-advanced = Advanced mode
racers-advanced-about = Both sides build around the same shape card.
racers-fog = Fog
racers-fog-about = Racers see only what is near the ball, or what they have seen.
racers-paste = Pasting allowed
racers-paste-about = A saved maze and an instant call will be hard to beat.
racers-chance = Quarters by chance
racers-chance-about = I pick the quarters, and building starts at once.
racers-handicaps = **Handicaps for { $side }**
racers-walls = { $count } walls
racers-head_start =
    { $count ->
        [0] No head start
       *[other] { $count } s head start
    }
racers-helps = Extra help…
racers-helper = Finish my maze for me
racers-helper-about = A button in the editor uses up the remaining walls.
racers-safety_net = Safety net
racers-safety_net-about = A maze that cannot be run is opened up, and does not lose.
racers-quick_ball = Quick ball
racers-quick_ball-about = This side's ball rolls in no time.

## Buttons

button-switch = Switch side
button-with-a-child = With a child: { $names }
button-accept = Accept
button-ready = Ready to race!
button-keep-building = Keep building
button-ready-anyway = Ready anyway
button-open = Play here
button-next-round = Next round
button-rematch = Rematch
button-to-table = To the table
button-undo = Undo
button-finish-here = Finish here
button-start-here = Start here
button-more = More
button-less = Less
button-corridor = Corridor
button-pen = Wall pen
button-markers = Cursor
button-lay = Lay
button-erase = Erase
button-move = Just move
button-long = Long run
button-spacer = Spacer
button-clear-maze = Clear
button-export = Export
button-paste = Paste
button-complete = Finish my maze
racers-link = { $name }'s board
paste-title = Paste a maze
paste-label = The maze as text, with S and F

## A round

racers-round = **Maze Racers · Round { $number }**
quadrant-north-west = top left
quadrant-north-east = top right
quadrant-south-west = bottom left
quadrant-south-east = bottom right
racers-start-in = Start: { $quadrant }
racers-finish-in = Finish: { $quadrant }
racers-quadrants = Both mazes will start **{ $start }** and finish **{ $finish }**. Accept, or propose other quarters.
    -# Waiting for { $waiting }. Without a deal, my first proposal stands { $when }.
racers-before-build = 🚦 **Three, two, one…** Building starts { $when }.
racers-before-race = 🚦 **Mazes swapped! Three, two, one…** The race starts { $when }.
racers-resuming = 🚦 **Three, two, one…** Go { $when }.

hint-corridor = -# Walk, and I wall you in. Go back and turn off for a dead end. In the red quarter, press **Finish here**.
hint-pen = -# The pen follows the grid lines. A long run goes on to the rim or the next crossing wall.
hint-markers = -# The cursor changes nothing. Use it to place the start and the finish.
racers-locked = -# Your maze is locked.
racers-walls-left =
    🧱 **{ $count }** { $count ->
        [one] wall
       *[other] walls
    } left
racers-runnable = ✅ Can be run
racers-blocked = 🚧 **No way through!**
racers-walls-used = 🧱 Walls used: { $walls }
racers-build-ends = ⏳ Building ends { $when } at the latest
racers-ready-from = ⏳ Ready can be called { $when }
racers-last-minute = ⏰ **Last minute!** It ends { $when }
racers-called = ⏰ **{ $side }: “Ready to race!”** Building ends { $when }

racers-go-out = 🏁 **Roll to the finish!**
racers-go-back = 🏠 **Now back to the start!**
racers-go-home = ✅ **Home!** Waiting for the other side.
racers-rolling =
    💨 **{ $count ->
        [one] 1 cell
       *[other] { $count } cells
    } still to roll…**
racers-you-run-back = ⏳ { $runner } runs to the finish. **You run back.**
racers-handed-over = 🤝 Handed over: { $runner } runs back.
racers-leg-out = { $runner } is heading for the finish.
racers-leg-back = { $runner } is on the way back!
racers-leg-home = { $runner } is home!
racers-pad = -# Arrows roll round bends to the next fork. Double arrows tilt straight on to a wall.

racers-time = { $seconds }.{ $tenth } s
racers-delay = (with { $seconds } s for the head start)
racers-to-go =
    { $count ->
        [one] 1 cell to go
       *[other] { $count } cells to go
    }
racers-round-won = ⭐ The round goes to **{ $side }**!
racers-tie = 🤝 **A tie!** The round is played again.
racers-impassable = The maze by { $side } has no way from start to finish.
racers-both-impassable = 🚧 **Neither maze can be run.** The round is played again.
racers-net-used = -# The safety net opened a way through.
racers-next-round = -# The next round starts { $when }.
racers-champion = ### 🏆 The match goes to { $side }!
racers-forfeit = The match was cut short.
racers-built-by = **Built by { $side }**
racers-where = ✏️ Play in your direct message (link below), or press **Play here**.
racers-where-here = ✏️ Press **Play here** for your board.
racers-spectator = Only the players have a board of their own. The race will show here.

refusal-needs-rival = Each side needs a player. Add a computer, or have someone press { BUTTON("button-join", $shown_in) } or { BUTTON("button-switch", $shown_in) }.
refusal-not-now = That is not possible at this point of the round.
refusal-proposal-changed = The proposal changed just as you pressed. Look again, then accept.
refusal-too-early = The minimum building time is not over yet.
refusal-maze-locked = Your side has called ready, so its maze is locked.
refusal-too-many-walls = That would take more walls than you have. The maze is unchanged.
refusal-wrong-size = That maze is not the size of this board. Yours is unchanged.
refusal-start-quadrant = The start must be in the green quarter. The maze is unchanged.
refusal-finish-quadrant = The finish must be in the red quarter. The maze is unchanged.
refusal-one-finish = A match needs exactly one finish. The maze is unchanged.
refusal-markers-together = The start and the finish cannot share a cell.
refusal-shape-card = The shape card's walls must stay as they are. The maze is unchanged.
refusal-nothing-to-undo = You have nothing to undo.
refusal-no-pasting = Pasting is off at this table.
refusal-no-helper = Your side has to finish its own maze.
refusal-not-your-leg = This leg is your teammate's.
refusal-run-over = Your run is over. Wait for the result.
refusal-far-behind = The ball has a long way still to roll. Let it catch up, then press again.
refusal-no-way-through = 🚧 **Your maze has no way from the start to the finish.** If it stays like this, you lose the round.

racers-rules =
    ### Maze Racers
    Each round, both sides agree on a quarter for the start and one for the finish, then build a maze in secret. When one side calls **Ready to race!**, its maze locks and the other has one more minute.

    Then you swap, and take the ball to the finish and back to the start. The faster side wins the round, and two rounds win the match. In a team, one of you runs there and the other back. Each clock starts when its maze appears, so a slow message costs nothing. Rolling takes time, so a long way slows your rival, and forks slow them more. You may press while the ball still rolls.

    A side whose maze has no way through loses the round. The editor says whether yours has one, and the **Spacer**, under More, shades all that the ball can reach. If you leave and have no teammate, you forfeit. Stopping a match that you are losing counts as a loss in the records.

## The time trial

trial-how = Take the ball to the finish and back to the start. The clock starts when the maze appears.
trial-done = 🏁 There and back in **{ $time }**, with { $presses } presses.
trial-too-big = That maze is { $width } × { $height }. A time trial takes up to 16 × 16.
trial-impassable = That maze has no way from its start to a finish.
trial-file-too-big = That file is over 64 kB, which is too large for a maze.
trial-no-file = I could not download that file. Try again, or leave it out and paste the maze.

## Alt text

alt-lid = A covered board, { $width } by { $height }.
alt-maze = A maze, { $width } by { $height }, a1 at the top left.
alt-ways = Open: { $ways }.
racers-start = Start
racers-finish = Finish
racers-cursor = Cursor
racers-ball = Ball

command-trial-about = Run a maze alone against the clock: a fresh one, the day's, or your own
trial-choose = ### ⏱️ Which maze?
    A fresh or pasted maze is practice. The day's maze and those on the shelf are run once for rank.
button-fresh = 🎲 A fresh maze
button-daily-maze = ⏱️ Daily maze
title-daily-maze = Daily maze
title-shelved-maze = Shelved maze
trial-one-try = -# Start spends your one ranked run. A pause unranks it.
trial-practice = -# You have seen this maze, so this run is practice.
trial-ghost = 👻 The time to beat: { $time }

trial-beat-ghost = 🏆 You beat the ghost!
trial-ranked = -# Your time is on the leaderboard.
