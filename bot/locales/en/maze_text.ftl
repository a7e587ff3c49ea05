# Why a maze text cannot be read: one message for each `games.maze_racers.text.Fault`.
# The command line prints these too, so they hold no Discord markup.

maze-text-too-long = That is more than 64 kB, far too much for a maze. Keep only the maze itself.
maze-text-not-text = That is not plain text. Save the maze as a .txt file, in UTF-8.
maze-text-no-maze = There is no maze in that text. Draw one with posts and walls like +---+ and |, an S for the start and an F for the finish.
maze-text-two-mazes = A second maze begins on line { $line }. Keep just one.
maze-text-too-big = The maze goes past 32 by 32 cells on line { $line }. Make it smaller.
maze-text-misaligned = The walls on line { $line } do not line up. Rows of posts and rows of cells must take turns, all as long as the top rim, with cells 1 to 3 characters wide. If a chat has squeezed the spaces, copy the maze from a code block or use a file.
maze-text-open-rim = The rim has a gap on line { $line }. Close it all the way round, and mark the start and finish with S and F.
maze-text-unknown-mark = Line { $line } has a mark that is not part of a maze. Use + for posts, plain - and | for walls, and at most one letter in a cell: S for the start or F for the finish.
maze-text-no-start = The maze has no start. Put an S in one cell, and an F in another for the finish.
maze-text-two-starts = There is a second start on line { $line }. Keep just one S.
maze-text-no-finish = The maze has no finish. Put an F in one cell.
