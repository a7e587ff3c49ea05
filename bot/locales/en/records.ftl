## Why a game is unranked

records-unranked = -# Unranked: { $reasons }
mark-hints = hints
mark-computer = a computer player
mark-handicap = handicaps
mark-pasted = a pasted maze
mark-pause = a pause
mark-by-turns = played by turns
mark-own-board = a member's own board
mark-retry = not a first try
mark-removal = a player removed
