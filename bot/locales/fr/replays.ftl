replay-making = 🎬 Le film de la partie est en préparation. Il arrive ici dans un instant.
replay-title = 🎬 **Le film de la partie** · { $game }
replay-button-post = Publier dans le salon
replay-posted-by = -# Publié par { $name }

replay-alt-magic-maze = Une animation de la partie sur son plateau, en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. { $result ->
        [won] À la fin, la grenouille redevient roi.
        [goal] À la fin, le but est atteint.
       *[lost] À la fin, le sablier est vide.
    }
replay-alt-maze-racers = Une animation { $rounds ->
        [one] de l'unique manche
       *[other] des { $rounds } manches
    } du match, avec les deux labyrinthes et leurs billes côte à côte. À la fin, le camp { $champion ->
        [blue] bleu
       *[orange] orange
    } reçoit la coupe.
replay-alt-maze-trial = Une animation de l'aller-retour de la bille dans le labyrinthe, en { $presses } appuis.

replay-unknown = Je ne conserve pas cette partie pour ce serveur, il n'y a donc rien à revoir. Les vieilles parties sont supprimées au bout d'un temps, mais leurs résultats restent.
replay-unfinished = Cette partie n'est pas finie. Tu pourras la revoir quand elle le sera.
replay-stopped = Cette partie a été arrêtée avant la fin, elle n'a donc pas de film.
replay-too-long = Cette partie est trop longue pour un film : elle compte plus de { $most } actions.
replay-on-its-way = Ton film est déjà en préparation. Tu pourras en demander un autre quand il sera arrivé.
replay-busy = Trop de films sont en préparation. Réessaie dans une minute.
replay-too-large = Même raccourci, ce film dépasse la taille de fichier permise ici.
replay-failed = Désolé, ce film n'a pas pu être fait. La cause est dans le journal du bot.
replay-spoiler = Le film d'une énigme du jour reste privé, car il en dévoilerait la solution.
replay-may-not-post = Pour publier un film, il faut pouvoir envoyer des messages et des fichiers ici, sur le serveur de la partie.
replay-already-posted = Ce film a déjà été publié.
replay-play-first = Cela dévoilerait l'énigme du jour. Joue-la d'abord jusqu'au bout avec `/magicmaze du-jour`, ou reviens une heure après minuit UTC.
replay-alt = Une animation de la partie.
