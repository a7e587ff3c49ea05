help =
    ### 🐸 Magic Maze Kids
    The king has turned himself into a frog, and it takes all of you to cure him. Each player holds a direction, and everybody plays at once.

    Type `/magicmaze play` in a channel. One to four can play, and the first games teach the rules one at a time.
    ### 🏁 Maze Racers
    Build a maze for your rival, swap, and race there and back. Type `/mazeracers play` for two to four players, or `/mazeracers trial` to run any maze alone.
    ### More
    `/maze stop` stops the table in this channel.
    `/maze unmute` lifts a mute that a game has left, from any channel or a direct message.
    `/maze tables` lists the server's tables, for moderators.
    `/maze settings` is for those who manage the server.
    -# Unofficial fan versions of board games by Kasper Lapp (Sit Down!) and Andy Geremia (FoxMind).
