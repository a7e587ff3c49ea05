game-maze-racers = Maze Racers
game-maze-trial = Contre-la-montre Maze Racers

## Commands

command-race-about = Ouvrir un match de Maze Racers, jusqu'à 4 joueurs ou contre un robot
command-trial = chrono
argument-size = taille
argument-size-about = La taille des plateaux (par défaut : 10 × 10)
argument-minimum = minimum
argument-minimum-about = Les minutes de construction avant de pouvoir se dire prêt (par défaut : aucune)
argument-advanced = avancé
argument-advanced-about = Les deux camps construisent autour de la même carte Forme
argument-fog = brouillard
argument-fog-about = On ne voit que les abords de la bille et ce qu'on a déjà vu
argument-paste = coller
argument-paste-about = Permettre de coller un labyrinthe entier en texte
argument-chance = hasard
argument-chance-about = Laisser au hasard les quarts du départ et de l'arrivée
argument-file = fichier
argument-file-about = Un labyrinthe en fichier texte, jusqu'à 16 × 16 et 64 ko

## The lobby

racers-blurb = Construis un labyrinthe pour ton adversaire, échangez-les, puis faites l'aller-retour au plus vite. Le premier camp à gagner deux manches remporte le match. Un ou deux joueurs par camp.
racers-host = -# Hôte : { $host }
racers-needs-rival = Appuie sur Rejoindre pour prendre l'autre camp.
racers-closed = 📪 Je ne peux pas écrire en privé à { $names }. Pendant le match, il suffit d'appuyer sur **Jouer ici**.
racers-busy = { $name } est dans un autre match, et doit quitter l'un des deux.
racers-waiting = 🏁 Tu es à une table de Maze Racers. Au début du match, ton plateau apparaîtra dans ce message.
racers-invited = 🏁 On te propose une revanche à Maze Racers. Pour jouer, appuie sur Rejoindre à la table.
racers-gone = Cette table de Maze Racers est fermée, ou tu l'as quittée.
racers-size = { $size } × { $size }, { $walls } murs
racers-minimum =
    { $count ->
        [0] Pas de durée minimale
        [one] Construire au moins 1 minute
       *[other] Construire au moins { $count } minutes
    }
racers-variants = Variantes…
racers-advanced = Mode avancé
racers-advanced-about = Les deux camps construisent autour de la même carte Forme.
racers-fog = Brouillard
racers-fog-about = On ne voit que les abords de la bille et ce qu'on a déjà vu.
racers-paste = Collage permis
racers-paste-about = Un labyrinthe tout prêt, annoncé aussitôt, sera dur à battre.
racers-chance = Quarts au hasard
racers-chance-about = Je choisis les quarts, et on construit aussitôt.
racers-handicaps = **Handicaps de { $side }**
racers-walls = { $count } murs
racers-head_start =
    { $count ->
        [0] Pas d'avance
       *[other] { $count } s d'avance
    }
racers-helps = Coups de pouce…
racers-helper = Finir mon labyrinthe pour moi
racers-helper-about = Un bouton de l'éditeur pose les murs restants.
racers-safety_net = Filet de sécurité
racers-safety_net-about = Un labyrinthe sans issue est ouvert, et ne fait pas perdre.
racers-quick_ball = Bille éclair
racers-quick_ball-about = La bille de ce camp roule en un instant.

## Buttons

button-switch = Changer de camp
button-with-a-child = Avec un enfant : { $names }
button-accept = Accepter
button-ready = Prêt à courser !
button-keep-building = Continuer à construire
button-ready-anyway = Prêt quand même
button-open = Jouer ici
button-next-round = Manche suivante
button-rematch = Revanche
button-to-table = Vers la table
button-undo = Annuler
button-finish-here = Arrivée ici
button-start-here = Départ ici
button-more = Plus
button-less = Moins
button-corridor = Couloir
button-pen = Crayon
button-markers = Curseur
button-lay = Poser
button-erase = Effacer
button-move = Déplacer
button-long = Long trait
button-spacer = Gabarit
button-clear-maze = Vider
button-export = Exporter
button-paste = Coller
button-complete = Finir pour moi
racers-link = Plateau : { $name }
paste-title = Coller un labyrinthe
paste-label = Le labyrinthe en texte, avec S et F

## A round

racers-round = **Maze Racers · Manche { $number }**
quadrant-north-west = en haut à gauche
quadrant-north-east = en haut à droite
quadrant-south-west = en bas à gauche
quadrant-south-east = en bas à droite
racers-start-in = Départ : { $quadrant }
racers-finish-in = Arrivée : { $quadrant }
racers-quadrants = Départ **{ $start }**, arrivée **{ $finish }**, pour les deux labyrinthes. Accepte, ou propose d'autres quarts.
    -# On attend { $waiting }. Sans accord, ma première proposition l'emporte { $when }.
racers-before-build = 🚦 **Trois, deux, un…** On construit { $when }.
racers-before-race = 🚦 **On échange ! Trois, deux, un…** La course part { $when }.
racers-resuming = 🚦 **Trois, deux, un…** C'est parti { $when }.

hint-corridor = -# Avance, je pose les murs. Recule et bifurque pour une impasse. Dans le quart rouge, appuie sur **Arrivée ici**.
hint-pen = -# Le crayon suit le quadrillage. Un long trait va jusqu'au bord ou au prochain mur croisé.
hint-markers = -# Le curseur ne change rien. Il sert à placer le départ et l'arrivée.
racers-locked = -# Ton labyrinthe est verrouillé.
racers-walls-left =
    🧱 Encore **{ $count }** { $count ->
        [one] mur
       *[other] murs
    }
racers-runnable = ✅ Praticable
racers-blocked = 🚧 **Sans issue !**
racers-walls-used = 🧱 Murs posés : { $walls }
racers-build-ends = ⏳ Fin de la construction { $when } au plus tard
racers-ready-from = ⏳ On pourra se dire prêt { $when }
racers-last-minute = ⏰ **Dernière minute !** Fin { $when }
racers-called = ⏰ **{ $side } : « Prêt à courser ! »** Fin de la construction { $when }

racers-go-out = 🏁 **Roule jusqu'à l'arrivée !**
racers-go-back = 🏠 **Et maintenant, retour au départ !**
racers-go-home = ✅ **Terminé !** On attend l'autre camp.
racers-rolling =
    💨 **Encore { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } à rouler…**
racers-you-run-back = ⏳ { $runner } fait l'aller. **Tu feras le retour.**
racers-handed-over = 🤝 Relais passé : { $runner } fait le retour.
racers-leg-out = { $runner } file vers l'arrivée.
racers-leg-back = { $runner } est sur le retour !
racers-leg-home = { $runner } a terminé !
racers-pad = -# Une flèche fait rouler la bille jusqu'au prochain croisement. Une double flèche l'envoie tout droit jusqu'au mur.

racers-time = { $seconds },{ $tenth } s
racers-delay = (dont { $seconds } s de handicap)
racers-to-go =
    { $count ->
        [one] encore { $count } case
       *[other] encore { $count } cases
    }
racers-round-won = ⭐ La manche revient à **{ $side }** !
racers-tie = 🤝 **Égalité !** On rejoue la manche.
racers-impassable = Dans le labyrinthe de { $side }, aucun chemin ne relie le départ à l'arrivée.
racers-both-impassable = 🚧 **Les deux labyrinthes sont sans issue.** On rejoue la manche.
racers-net-used = -# Le filet de sécurité a ouvert un passage.
racers-next-round = -# La manche suivante commence { $when }.
racers-champion = ### 🏆 Le match revient à { $side } !
racers-forfeit = Le match a été écourté.
racers-built-by = **Construit par { $side }**
racers-where = ✏️ Joue dans ton message privé (lien ci-dessous), ou appuie sur **Jouer ici**.
racers-where-here = ✏️ Appuie sur **Jouer ici** pour avoir ton plateau.
racers-spectator = Seuls les joueurs ont un plateau à eux. La course s'affichera ici.

refusal-needs-rival = Il faut un joueur dans chaque camp. Ajoute un robot, ou attends que quelqu'un appuie sur { BUTTON("button-join", $shown_in) } ou sur { BUTTON("button-switch", $shown_in) }.
refusal-not-now = Ce n'est pas possible à ce moment de la manche.
refusal-proposal-changed = La proposition a changé au moment où tu appuyais. Regarde-la, puis accepte.
refusal-too-early = La durée minimale de construction n'est pas écoulée.
refusal-maze-locked = Ton camp s'est dit prêt : son labyrinthe est verrouillé.
refusal-too-many-walls = Il faudrait plus de murs que tu n'en as. Le labyrinthe n'a pas changé.
refusal-wrong-size = Ce labyrinthe n'a pas la taille du plateau. Le tien n'a pas changé.
refusal-start-quadrant = Le départ doit être dans le quart vert. Le labyrinthe n'a pas changé.
refusal-finish-quadrant = L'arrivée doit être dans le quart rouge. Le labyrinthe n'a pas changé.
refusal-one-finish = Un match demande une seule arrivée. Le labyrinthe n'a pas changé.
refusal-markers-together = Le départ et l'arrivée ne peuvent pas être sur la même case.
refusal-shape-card = Les murs de la carte Forme doivent rester tels quels. Le labyrinthe n'a pas changé.
refusal-nothing-to-undo = Tu n'as rien à annuler.
refusal-no-pasting = On ne peut pas coller de labyrinthe à cette table.
refusal-no-helper = Ton camp doit finir son labyrinthe lui-même.
refusal-not-your-leg = Ce trajet revient à ton partenaire.
refusal-run-over = Ta course est finie. Attends le résultat.
refusal-far-behind = La bille a encore beaucoup à rouler. Laisse-la avancer, puis appuie de nouveau.
refusal-no-way-through = 🚧 **Dans ton labyrinthe, aucun chemin ne relie le départ à l'arrivée.** S'il reste ainsi, tu perds la manche.

racers-rules =
    ### Maze Racers
    À chaque manche, les camps s'accordent sur un quart pour le départ et un pour l'arrivée, puis construisent un labyrinthe en secret. Quand un camp annonce **Prêt à courser !**, son labyrinthe se verrouille et l'autre n'a plus qu'une minute.

    Vous échangez alors, et menez la bille à l'arrivée puis de retour au départ. Le camp le plus rapide gagne la manche, et deux manches gagnent le match. En équipe, l'un fait l'aller et l'autre le retour. Chaque chrono part quand son labyrinthe apparaît : un message lent ne coûte rien. Rouler prend du temps : un long chemin ralentit l'adversaire, et les croisements plus encore. On peut appuyer pendant que la bille roule.

    Un camp dont le labyrinthe est sans issue perd la manche. L'éditeur te dit si le tien est praticable, et le **Gabarit**, sous Plus, colore tout ce que la bille peut atteindre. Partir sans laisser de partenaire, c'est déclarer forfait. Arrêter un match que tu es en train de perdre compte comme une défaite dans les records.

## The time trial

trial-how = Mène la bille à l'arrivée, puis ramène-la au départ. Le chrono part quand le labyrinthe apparaît.
trial-done = 🏁 Aller-retour en **{ $time }**, avec { $presses } appuis.
trial-too-big = Ce labyrinthe fait { $width } × { $height }. Un contre-la-montre va jusqu'à 16 × 16.
trial-impassable = Dans ce labyrinthe, aucun chemin ne relie le départ à une arrivée.
trial-file-too-big = Ce fichier dépasse 64 ko, ce qui est trop pour un labyrinthe.
trial-no-file = Je n'ai pas pu télécharger ce fichier. Réessaie, ou colle plutôt le labyrinthe.

## Alt text

alt-lid = Un plateau couvert, { $width } sur { $height }.
alt-maze = Un labyrinthe, { $width } sur { $height }, a1 en haut à gauche.
alt-ways = Passages : { $ways }.
racers-start = Départ
racers-finish = Arrivée
racers-cursor = Curseur
racers-ball = Bille

command-trial-about = Courir en solo contre la montre : un labyrinthe tout neuf, celui du jour, ou le tien
trial-choose = ### ⏱️ Quel labyrinthe ?
    Un labyrinthe neuf ou collé sert d'entraînement. Celui du jour et ceux de l'étagère se courent une fois pour le classement.
button-fresh = 🎲 Un tout neuf
button-daily-maze = ⏱️ Labyrinthe du jour
title-daily-maze = Labyrinthe du jour
title-shelved-maze = Labyrinthe de l'étagère
trial-one-try = -# Lancer dépense ton unique course classée. Une pause la déclasse.
trial-practice = -# Tu as déjà vu ce labyrinthe : cette course est un entraînement.
trial-ghost = 👻 Le temps à battre : { $time }

trial-beat-ghost = 🏆 Tu as battu le fantôme !
trial-ranked = -# Ton temps est au classement.
