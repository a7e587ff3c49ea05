replay-making = 🎬 Making the replay. It will appear here in a moment.
replay-title = 🎬 **Replay** · { $game }
replay-button-post = Post in the channel
replay-posted-by = -# Posted by { $name }

replay-alt-magic-maze = An animation of the game on its board, in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. { $result ->
        [won] At the end, the frog is a king again.
        [goal] At the end, the goal is reached.
       *[lost] At the end, the sand runs out.
    }
replay-alt-maze-racers = An animation of the match's { $rounds ->
        [one] only round
       *[other] { $rounds } rounds
    }, with both mazes and their balls side by side. At the end, the { $champion ->
        [blue] blue
       *[orange] orange
    } side gets the trophy.
replay-alt-maze-trial = An animation of the ball's way through the maze to the finish and back, in { $presses } presses.

replay-unknown = I keep no such game for this server, so there is no replay. Old games are deleted after a time; their records stay.
replay-unfinished = That game is not over yet. Its replay comes when it has finished.
replay-stopped = That game was stopped before its end, so it has no replay.
replay-too-long = That game is too long to replay: it has more than { $most } actions.
replay-on-its-way = Your replay is already being made. You can ask for another when it has arrived.
replay-busy = Too many replays are being made just now. Please try again in a minute.
replay-too-large = This replay cannot be made small enough for the upload limit here.
replay-failed = Sorry, this replay could not be made. The cause is in the bot's log.
replay-spoiler = A daily puzzle's replay stays private, because it would give the puzzle away.
replay-may-not-post = To post a replay, you must be allowed to send messages and files here, in the game's own server.
replay-already-posted = This replay has already been posted.
replay-play-first = That would give away the daily puzzle. Play it to its end first, with `/magicmaze daily`, or come back an hour after midnight UTC.
replay-alt = An animation of the game.
