# The text view of Maze Racers. It is read aloud, so it has short sentences and no emoji or signs.

## Buttons

racers-say-picture = Picture view
racers-say-step = Go { $way }
racers-say-roll = Roll { $way }
racers-say-tilt = Tilt { $way }
racers-say-long-on = Turn long run on
racers-say-long-off = Turn long run off
racers-say-take = I have the screen

## The match

racers-say-lobby = The text view is on. When the match starts, it appears in this message.
racers-say-score = Round { $number }. { $one }: { $ones }. { $other }: { $others }.
racers-say-nobody = The other side
racers-say-paused = The game is paused and the maze is covered. Press Resume to go on.
racers-say-resuming = Play goes on after a count of three.
racers-say-quadrants = Both mazes will start { $start } and finish { $finish }.
racers-say-accept = Press Accept, or choose other quarters from the two lists.
racers-say-agreeing = Waiting for the other side to accept.
racers-say-before-build = Building starts after a count of three.
racers-say-before-race = The mazes are swapped. The race starts after a count of three.
racers-say-pass-build = Pass the screen to { $side }, who builds now.
racers-say-pass-race = Pass the screen to { $side }, who races now.
racers-say-turn = It is the turn of { $side }.
racers-say-time = { $seconds }.{ $tenth } seconds
racers-say-round-won = The round goes to { $side }.
racers-say-tie = The round is a tie, and is played again.
racers-say-both-impassable = Neither maze can be run. The round is played again.
racers-say-took = { $side } took { $time }.
racers-say-to-go =
    { $side } had { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } to go.
racers-say-next = Press Next round, or it starts by itself { $when }.
racers-say-champion = The match goes to { $side }.

## Places

racers-say-north = north
racers-say-south = south
racers-say-west = west
racers-say-east = east
racers-say-board = The board is { $width } by { $height }. Letters go east from a, and numbers go south from 1.
racers-say-cursor = The cursor is on { $cell }.
racers-say-ball = The ball is on { $cell }.
racers-say-mate = Your teammate is at { $cell }.
racers-say-offset = { $count } { $way }
racers-say-target =
    { $thing ->
        [start] The start
       *[finish] The finish
    } is on { $cell }, { $offset }.
racers-say-here = right here
racers-say-open = Open: { $ways }.
racers-say-shut = No way is open.
racers-say-leads =
    { $way } leads { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } to { $cell }, { $place }.
racers-say-came = That is the way you came.
racers-say-into-fog = { $way } leads into the fog.
racers-say-tilt-stops = A tilt stops on { $cell }, { $place }.
racers-say-tilt-fog = A tilt goes into the fog.
racers-say-place-start = the start
racers-say-place-finish = the finish
racers-say-place-dead-end = a dead end
racers-say-place-loop = in a loop
racers-say-place-bend = a bend
racers-say-place-fork = a fork that goes on { $ways }

## Building

racers-say-build = Build a maze for your rival, then press Ready to race.
racers-say-locked = Your maze is locked. Waiting for the other side.
racers-say-tool-corridor = The tool is the corridor. Go anywhere, even through a wall, and it walls your way in. Go back and turn off to make a dead end. End on the finish.
racers-say-tool-markers = The tool is the cursor. It moves and changes nothing.
racers-say-tool-pen =
    The tool is the wall pen, which follows the grid lines. It { $nib ->
        [lay] lays walls
        [erase] erases walls
       *[move] only moves
    }, { $long ->
        [on] as far as the rim or a crossing wall
       *[off] one edge at a time
    }.
racers-say-pen = The pen is at the { $corner } corner of { $cell }.
racers-say-pen-walls = Walls run { $ways } from it.
racers-say-pen-bare = No wall touches it.
racers-say-quarters = The start may go from { $start_from } to { $start_to }, and the finish from { $finish_from } to { $finish_to }.
racers-say-walls =
    { $count ->
        [one] 1 wall is
       *[other] { $count } walls are
    } left.
racers-say-runnable = The maze can be run.
racers-say-blocked = The maze cannot be run yet: nothing joins the start to the finish.
racers-say-did-move = You went { $way }.
racers-say-did-rim = You cannot go { $way }: that is the rim.
racers-say-did-start = You placed the start.
racers-say-did-finish = You placed the finish.
racers-say-did-undo = You undid your last change.
racers-say-did-rebuild = You changed the whole maze.
racers-say-did-adjust = You changed the tool.
racers-say-laid =
    { $count ->
        [one] 1 wall
       *[other] { $count } walls
    } went up.
racers-say-lifted =
    { $count ->
        [one] 1 wall
       *[other] { $count } walls
    } came down.
racers-say-called = The other side is ready. Building ends { $when }.
racers-say-last-minute = This is the last minute. Building ends { $when }.
racers-say-ready-from = Ready can be called { $when }.
racers-say-build-ends = Building ends { $when } at the latest.

## Racing

racers-say-go-out = Take the ball to the finish.
racers-say-go-back = The finish is reached. Take the ball back to the start.
racers-say-go-home = You are home. Waiting for the other side.
racers-say-rolling-home = The ball is rolling home.
racers-say-you-run-back = { $runner } runs to the finish. You run back.
racers-say-handed-over = { $runner } runs back.
racers-say-covered = The maze is covered.
racers-say-moved =
    The ball { $push ->
        [roll] rolled
       *[tilt] was tilted
    } { $way } and went { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }.
racers-say-bump = A wall blocks the way { $way }. The ball did not move.
racers-say-rolling =
    The ball has { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } still to roll, and will stop on { $cell }.
racers-say-rival-out = { $runner } is heading for the finish.
racers-say-rival-back = { $runner } is on the way back.
racers-say-rival-home = { $runner } is home.
racers-say-to-beat = The time to beat is { $time }.
racers-say-clock = Your clock was at { $time }.
racers-say-pushes = A roll follows bends to the next fork. A tilt goes straight on to a wall.
racers-say-trial-done = There and back in { $time }, with { $presses } presses.
