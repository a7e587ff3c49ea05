# Magic Maze Kids beyond the box: endless boards, members' files, the daily puzzle, hints and stars.

argument-difficulty = difficulty
argument-difficulty-about = How hard an endless board is
argument-board-file-about = A board file of your own (TOML, up to 64 kB)
command-daily = daily

title-endless = Endless { $letter }
title-custom = Your board
title-daily = Daily puzzle
teaches-endless-A = A new board every time: two heroes
teaches-endless-B = A new board every time: four heroes, and creatures
teaches-endless-C = A new board every time: with abilities
teaches-endless-D = A new board every time: against the sandglass
teaches-custom = The file that you attached
teaches-daily = The same for everyone, and new each day
lesson-custom = Reach the goal shown above the board. Everybody plays at once, each with their own direction.
lesson-daily = Today everyone gets this board and the same two cards. There is no sandglass: take as few moves as you can.
daily-one-try = -# Start spends the one ranked try of everyone seated. A hint, a pause or a computer unranks it for all.
daily-tried = ⚠️ **Not a first try for { $names }.** This game will be unranked, and still spends everyone else's try. To keep yours, press Leave.
daily-warned = Somebody here has played this puzzle already, so the game would be unranked for all. The lobby says who. Once the others have agreed, press Start again.
daily-under-way = { $name } is in the middle of this puzzle at another table, and must finish there first.
daily-company-changed = Somebody has just sat down or left. Press Start again.

difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-easy-about = Short ways, with little in them
difficulty-medium-about = Longer ways, and more to think about
difficulty-hard-about = The longest ways, with the most in them
button-another = 🎲 Another board

file-too-big = That file has { $size } kB, and a board file may have { $most } kB.
file-not-read = Discord would not give me that file. Attach it again.
file-queue-full = I am checking other boards. Try again in a few seconds.
no-deal = I found no way to deal this board that can be won. Press { BUTTON("button-start", $shown_in) } again, or choose fewer cards.
one-moment = I am still working on your last press.

button-hint = Hint
hint-move = 💡 Hint for **{ $who }**: { $pawn } { $direction }
hint-wait = But wait! That flip is worth making { $when }.
no-hint-found = I cannot see a way from here. Give the pawns more room, and ask again.
refusal-hint-outrun = The pawns kept moving while I thought. Hold still for a moment, and ask again.

rules-stars = **Stars and hints.** Par is the fewest moves that I found for your deal. A win earns one star, or two or three if you stay close to par. { BUTTON("button-hint", $shown_in) } shows a good next move, except under silence, and leaves the game unranked.
result-stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    } · par { $par }
result-hints =
    💡 { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }

button-share = Share
share-title = 🐸 Magic Maze Kids · { $date }
share-par =
    { $side ->
        [under] { $count } under par!
        [over] { $count } over par
       *[level] Right on par!
    }
share-streak =
    🔥 { $count ->
        [one] 1 day
       *[other] { $count } days in a row
    }

lobby-alone = -# Alone? Add a computer, and it takes some of the tiles.
lobby-computer-seat = A computer gives up its seat to anyone who presses Join.
difficulty-needs-endless = Only endless boards have a difficulty. Pick one of those, or leave it out.

command-daily-about = Play today's puzzle in private, alone or with friends
options-daily = The daily puzzle has no options: it is the same for everyone.
