# The text view of Maze Racers. It is read aloud, so it has short sentences and no emoji or signs.

## Buttons

racers-say-picture = Vue en image
racers-say-step = Aller { $way }
racers-say-roll = Rouler { $way }
racers-say-tilt = Pencher { $way }
racers-say-long-on = Activer le long trait
racers-say-long-off = Couper le long trait
racers-say-take = J'ai l'écran

## The match

racers-say-lobby = La vue texte est activée. Le match apparaîtra dans ce message.
racers-say-score = Manche { $number }. { $one } : { $ones }. { $other } : { $others }.
racers-say-nobody = L'autre camp
racers-say-paused = La partie est en pause et le labyrinthe est couvert. Appuie sur Reprendre pour continuer.
racers-say-resuming = On joue après un décompte de trois secondes.
racers-say-quadrants = Départ { $start }, arrivée { $finish }, pour les deux labyrinthes.
racers-say-accept = Appuie sur Accepter, ou choisis d'autres quarts dans les deux listes.
racers-say-agreeing = On attend que l'autre camp accepte.
racers-say-before-build = On construit après un décompte de trois secondes.
racers-say-before-race = Les labyrinthes sont échangés. La course part après un décompte de trois secondes.
racers-say-pass-build = Passe l'écran à { $side }, qui va construire.
racers-say-pass-race = Passe l'écran à { $side }, qui va courir.
racers-say-turn = C'est le tour de { $side }.
racers-say-time = { $seconds },{ $tenth } secondes
racers-say-round-won = La manche revient à { $side }.
racers-say-tie = Égalité. On rejoue la manche.
racers-say-both-impassable = Les deux labyrinthes sont sans issue. On rejoue la manche.
racers-say-took = Temps de { $side } : { $time }.
racers-say-to-go =
    Il restait { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } à { $side }.
racers-say-next = Appuie sur Manche suivante, ou elle commence toute seule { $when }.
racers-say-champion = Le match revient à { $side }.

## Places

racers-say-north = au nord
racers-say-south = au sud
racers-say-west = à l'ouest
racers-say-east = à l'est
racers-say-board = Le plateau fait { $width } sur { $height }. Les lettres vont vers l'est à partir de a, et les numéros vers le sud à partir de 1.
racers-say-cursor = Le curseur est en { $cell }.
racers-say-ball = La bille est en { $cell }.
racers-say-mate = Ton partenaire est en { $cell }.
racers-say-offset = { $count } { $way }
racers-say-target =
    { $thing ->
        [start] Le départ
       *[finish] L'arrivée
    } est en { $cell }, { $offset }.
racers-say-here = ici même
racers-say-open = Passages : { $ways }.
racers-say-shut = Aucun passage n'est ouvert.
racers-say-leads =
    { $way }, { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } jusqu'en { $cell }, { $place }.
racers-say-came = Tu viens de là.
racers-say-into-fog = { $way }, le chemin se perd dans le brouillard.
racers-say-tilt-stops = En penchant, arrêt en { $cell }, { $place }.
racers-say-tilt-fog = En penchant, on part dans le brouillard.
racers-say-place-start = le départ
racers-say-place-finish = l'arrivée
racers-say-place-dead-end = une impasse
racers-say-place-loop = en boucle
racers-say-place-bend = un virage
racers-say-place-fork = un croisement qui continue { $ways }

## Building

racers-say-build = Construis un labyrinthe pour ton adversaire, puis appuie sur Prêt à courser.
racers-say-locked = Ton labyrinthe est verrouillé. On attend l'autre camp.
racers-say-tool-corridor = L'outil est le couloir. Va où tu veux, même à travers un mur : il pose les murs autour de toi. Recule et bifurque pour faire une impasse. Termine sur l'arrivée.
racers-say-tool-markers = L'outil est le curseur. Il se déplace sans rien changer.
racers-say-tool-pen =
    L'outil est le crayon, qui suit le quadrillage. Il { $nib ->
        [lay] pose des murs
        [erase] efface des murs
       *[move] ne fait que se déplacer
    }, { $long ->
        [on] jusqu'au bord ou au prochain mur croisé
       *[off] un côté de case à la fois
    }.
racers-say-pen = Le crayon est au coin { $corner } de { $cell }.
racers-say-pen-walls = Des murs en partent { $ways }.
racers-say-pen-bare = Aucun mur ne le touche.
racers-say-quarters = Le départ peut aller de { $start_from } à { $start_to }, et l'arrivée de { $finish_from } à { $finish_to }.
racers-say-walls =
    Il reste { $count } { $count ->
        [one] mur
       *[other] murs
    }.
racers-say-runnable = Le labyrinthe est praticable.
racers-say-blocked = Le labyrinthe est encore sans issue : rien ne relie le départ à l'arrivée.
racers-say-did-move = Tu as avancé { $way }.
racers-say-did-rim = Impossible d'aller { $way } : c'est le bord.
racers-say-did-start = Tu as placé le départ.
racers-say-did-finish = Tu as placé l'arrivée.
racers-say-did-undo = Tu as annulé ton dernier changement.
racers-say-did-rebuild = Tu as changé tout le labyrinthe.
racers-say-did-adjust = Tu as réglé l'outil.
racers-say-laid =
    { $count ->
        [one] { $count } mur posé.
       *[other] { $count } murs posés.
    }
racers-say-lifted =
    { $count ->
        [one] { $count } mur retiré.
       *[other] { $count } murs retirés.
    }
racers-say-called = L'autre camp est prêt. Fin de la construction { $when }.
racers-say-last-minute = C'est la dernière minute. Fin de la construction { $when }.
racers-say-ready-from = On pourra se dire prêt { $when }.
racers-say-build-ends = Fin de la construction { $when } au plus tard.

## Racing

racers-say-go-out = Mène la bille à l'arrivée.
racers-say-go-back = L'arrivée est atteinte. Ramène la bille au départ.
racers-say-go-home = Terminé. On attend l'autre camp.
racers-say-rolling-home = La bille rentre au départ.
racers-say-you-run-back = { $runner } fait l'aller. Tu feras le retour.
racers-say-handed-over = { $runner } fait le retour.
racers-say-covered = Le labyrinthe est couvert.
racers-say-moved =
    La bille a { $push ->
        [roll] roulé
       *[tilt] filé tout droit
    } { $way }, sur { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
racers-say-bump = Un mur barre la route { $way }. La bille n'a pas bougé.
racers-say-rolling =
    La bille a encore { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } à rouler, et s'arrêtera en { $cell }.
racers-say-rival-out = { $runner } file vers l'arrivée.
racers-say-rival-back = { $runner } est sur le retour.
racers-say-rival-home = { $runner } a terminé.
racers-say-to-beat = Le temps à battre est de { $time }.
racers-say-clock = Ton chrono était à { $time }.
racers-say-pushes = Rouler suit les virages jusqu'au prochain croisement. Pencher envoie la bille tout droit jusqu'au mur.
racers-say-trial-done = Aller-retour en { $time }, avec { $presses } appuis.
