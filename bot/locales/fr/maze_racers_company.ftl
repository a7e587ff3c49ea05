# Maze Racers against the computer, and by turns on one screen.

argument-rival = robot
argument-rival-about = Affronter un robot, à ce niveau
argument-turns = tour-à-tour
argument-turns-about = Deux personnes jouent tour à tour sur ce compte, en se passant l'écran

racers-alone = **En solo ?** Appuie sur **🤖 Ajouter un robot** pour l'affronter. Quelqu'un peut aussi appuyer sur Rejoindre, ou partager ton écran.
racers-skill-easy = Facile
racers-skill-medium = Moyen
racers-skill-hard = Difficile
racers-skill = Robot : { $level }
racers-skill-easy-about = Des labyrinthes simples et une course lente, pour les petits.
racers-skill-medium-about = Des labyrinthes sinueux, et quelques fausses routes.
racers-skill-hard-about = Un croisement à chaque virage, et peu d'erreurs.
racers-computer-mate = -# Un robot partenaire te laisse construire, et court son trajet.
button-move-computer = Robot : changer de camp
refusal-computers-only = Seul un robot construit ainsi.

button-turns-on = À deux sur un écran
button-turns-off = Ne plus partager l'écran
button-take-screen = { $side } : j'ai l'écran
racers-by-turns = 📱 **À deux sur un écran.** Vous construisez tour à tour, puis courez tour à tour. Je dis quand passer l'écran.
racers-player = Joueur { $number }
racers-turn-quadrants = Départ **{ $start }**, arrivée **{ $finish }**, pour les deux labyrinthes. Changez cela ensemble si vous voulez, puis acceptez.
    -# Ce choix s'applique de toute façon { $when }.
racers-pass-build = 📱 **Passe l'écran à { $side }**, qui va construire. On ne regarde pas, { $other } !
    -# Ferme d'abord tout ancien message qui montre encore un labyrinthe.
racers-pass-race = 📱 **Passe l'écran à { $side }**, qui va courir. Le chrono part quand le labyrinthe apparaît.
racers-turn-build = C'est à **{ $side }** de construire.
racers-to-beat = ⏱️ Temps à battre : **{ $time }**
racers-turns-or-computer = Choisis soit un adversaire robot, soit deux personnes sur un écran, mais pas les deux.
refusal-turns-alone = Pour jouer à deux sur un écran, il faut toute la table. Retire d'abord les autres joueurs et les robots.
refusal-no-pauses-left = Ton camp a pris ses 3 pauses dans ce match. Un modérateur peut encore le mettre en pause.
