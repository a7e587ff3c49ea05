# Magic Maze Kids hors de la boîte : plateaux sans fin, fichiers, défi du jour, indices et étoiles.

argument-difficulty = difficulté
argument-difficulty-about = La difficulté d'un plateau sans fin
argument-board-file-about = Ton propre fichier de plateau (TOML, 64 ko au plus)
command-daily = du-jour

title-endless = Sans fin { $letter }
title-custom = Ton plateau
title-daily = Énigme du jour
teaches-endless-A = Un plateau neuf à chaque fois : deux héros
teaches-endless-B = Un plateau neuf à chaque fois : quatre héros et des créatures
teaches-endless-C = Un plateau neuf à chaque fois : avec les pouvoirs
teaches-endless-D = Un plateau neuf à chaque fois : contre le sablier
teaches-custom = Le fichier que tu as joint
teaches-daily = La même pour tout le monde, et une nouvelle chaque jour
lesson-custom = Atteignez le but montré au-dessus du plateau. Tout le monde joue en même temps, chacun avec sa direction.
lesson-daily = Aujourd'hui, tout le monde a ce plateau et les deux mêmes cartes. Pas de sablier : faites le moins de déplacements possible.
daily-one-try = -# Lancer dépense l'unique essai classé de chaque joueur assis. Un indice, une pause ou un ordinateur le déclasse pour tous.
daily-tried = ⚠️ **Ce n'est pas le premier essai de { $names }.** La partie ne sera pas classée, et dépensera quand même l'essai des autres. Pour garder le tien, appuie sur Quitter.
daily-warned = Quelqu'un ici a déjà joué cette énigme : la partie ne serait classée pour personne. La table dit qui. Quand les autres auront accepté, appuie de nouveau sur Lancer.
daily-under-way = { $name } est au milieu de cette énigme à une autre table, et doit d'abord y finir.
daily-company-changed = Quelqu'un vient d'arriver ou de partir. Appuie de nouveau sur Lancer.

difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
difficulty-easy-about = Des chemins courts et peu encombrés
difficulty-medium-about = Des chemins plus longs, qui font réfléchir
difficulty-hard-about = Les chemins les plus longs et les plus encombrés
button-another = 🎲 Un autre plateau

file-too-big = Ce fichier fait { $size } ko, et un plateau peut en faire { $most } au plus.
file-not-read = Discord ne m'a pas donné ce fichier. Joins-le de nouveau.
file-queue-full = Je vérifie d'autres plateaux. Réessaie dans quelques secondes.
no-deal = Je n'ai trouvé aucune donne gagnable sur ce plateau. Appuie encore sur { BUTTON("button-start", $shown_in) }, ou choisis moins de cartes.
one-moment = Je m'occupe encore de ton dernier appui.

button-hint = Indice
hint-move = 💡 Indice pour **{ $who }** : { $pawn } { $direction }
hint-wait = Mais attendez ! Il vaudra mieux retourner le sablier { $when }.
no-hint-found = Je ne vois pas de chemin d'ici. Fais de la place aux pions, puis redemande.
refusal-hint-outrun = Les pions ont bougé pendant que je réfléchissais. Attendez un instant, puis redemandez.

rules-stars = **Étoiles et indices.** Le par est le plus petit nombre de déplacements que j'ai trouvé pour votre donne. Une victoire vaut une étoile, et deux ou trois en restant près du par. { BUTTON("button-hint", $shown_in) } montre un bon coup, sauf en silence, et la partie n'est alors pas classée.
result-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    } · par { $par }
result-hints =
    💡 { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }

button-share = Partager
share-title = 🐸 Magic Maze Kids · { $date }
share-par =
    { $side ->
        [under] { $count } sous le par !
        [over] { $count } au-dessus du par
       *[level] Pile le par !
    }
share-streak =
    🔥 { $count ->
        [one] { $count } jour
       *[other] { $count } jours de suite
    }

lobby-alone = -# Personne avec toi ? Ajoute un robot : il prendra une partie des tuiles.
lobby-computer-seat = Un robot laisse sa place à qui appuie sur Rejoindre.
difficulty-needs-endless = Seuls les plateaux sans fin ont une difficulté. Choisis-en un, ou retire cette option.

command-daily-about = Jouer l'énigme du jour en privé, en solo ou entre amis
options-daily = L'énigme du jour n'a pas d'options : elle est la même pour tout le monde.
