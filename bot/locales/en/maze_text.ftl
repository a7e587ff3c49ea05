# Why a maze text cannot be read: one message for each `games.maze_racers.text.Fault`.
# The command line prints these too, so they hold no Discord markup.

maze-text-too-long = That is more than 64 kB or 1,000 lines, far too much for a maze. Keep only the maze itself.
maze-text-not-text = That is not plain text. Save the maze as a .txt file, in UTF-8.
maze-text-forms = I read mazes drawn with +--+ and |, with blocks such as #, with box-drawing characters, or with _ and |.
maze-text-no-maze = There is no maze in that text. { maze-text-forms }
maze-text-zeros-and-ones = That is a grid of zeros and ones, which I do not read, since either digit can mean a wall. { maze-text-forms }
maze-text-wall-numbers = That is a micromouse .num file, a list of each cell's walls, which I do not read. { maze-text-forms }
maze-text-two-mazes = A second maze begins on line { $line }. Keep just one.
maze-text-too-big = The maze goes past 32 by 32 cells on line { $line }. Make it smaller.
maze-text-misaligned = The walls on line { $line } do not line up with the others. Every row must be as long as the top rim, with cells 1 to 3 characters wide. If a chat has squeezed the spaces, copy the maze from a code block or use a file.
maze-text-open-rim = The rim is open on line { $line }, and the ends are ambiguous. Leave exactly two openings, or close the rim and mark the start with S and the finish with F.
maze-text-unknown-mark = Line { $line } has a mark that is not part of this kind of maze. Remove any solution that is drawn in, use plain - and | for walls, and put at most one letter in a cell: S for the start or F for the finish.
maze-text-no-start = The maze has a finish but no start, which is ambiguous. Put an S in one cell.
maze-text-two-starts = There is a second start on line { $line }. Keep just one S.
maze-text-no-finish = The maze has a start but no finish, which is ambiguous. Put an F in another cell.
maze-ends-openings = No start or finish is marked, so I took the two openings in the rim.
maze-ends-corners = No start or finish is marked, so I took the top left and bottom right corners.
