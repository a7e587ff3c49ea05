## Why a game is unranked

records-unranked = -# Hors classement : { $reasons }
mark-hints = indices
mark-computer = aide de l'ordinateur
mark-handicap = handicaps
mark-pasted = labyrinthe collé
mark-pause = pause
mark-by-turns = jeu à tour de rôle
mark-own-board = plateau personnel
mark-retry = nouvel essai
mark-removal = joueur exclu
