game-magic-maze = Magic Maze Kids

## The command

command-play-about = Ouvrir une table de Magic Maze Kids, de 1 à 4 joueurs
argument-board = plateau
argument-board-about = Le tutoriel ou le plateau à jouer (par défaut : la suite de ton parcours)
argument-talk = parole
argument-talk-about = Parole libre, ou l'un des trois défis de silence
argument-controls = commandes
argument-controls-about = Jouer avec des boutons ou avec des réactions
argument-cards = cartes
argument-cards-about = Le nombre de cartes Mission à terminer (par défaut : 3)
argument-minutes = minutes
argument-minutes-about = La durée du sablier en minutes (par défaut : 5)
argument-glass = sablier
argument-glass-about = Ce qui se passe quand on retourne le sablier
argument-pass_tiles = passer_les_tuiles
argument-pass_tiles-about = Défi 4 : les tuiles tournent après chaque carte
argument-never_run_out = jamais_à_sec
argument-never_run_out-about = Défi 5 : un sablier vide fait perdre la partie
argument-glasses = sabliers
argument-glasses-about = Défis 6 et 7 : le nombre de sabliers que la partie peut durer

## Boards

title-tutorial = Tutoriel { $number } · { $name }
title-board = Plateau { $letter } · { $name }

board-tutorial-1 = Premiers pas
board-tutorial-2 = Par ici ou par là
board-tutorial-3 = Après vous !
board-tutorial-4 = Le griffon endormi
board-tutorial-5 = Rendez-vous au pont
board-tutorial-6 = Pardon, dragon
board-tutorial-7 = Saute-mouton
board-tutorial-8 = À travers les ronces
board-tutorial-9 = Ni vue ni connue
board-tutorial-10 = Plouf !
board-tutorial-11 = Le temps file
board-A = Le pré aux boutons d'or
board-B = Le bois du dragon dormant
board-C = Le passage du minotaure
board-D = La forêt de minuit

teaches-tutorial-1 = Avancer et ramasser
teaches-tutorial-2 = S'entendre sur un chemin
teaches-tutorial-3 = Se laisser passer
teaches-tutorial-4 = Déplacer une créature
teaches-tutorial-5 = Les rencontres
teaches-tutorial-6 = Se rencontrer malgré les créatures
teaches-tutorial-7 = Le saut du prince
teaches-tutorial-8 = Les raccourcis du chevalier
teaches-tutorial-9 = Les portails de la magicienne
teaches-tutorial-10 = La princesse nage
teaches-tutorial-11 = Le sablier
teaches-A = Partie complète : deux héros
teaches-B = Partie complète : quatre héros et des créatures
teaches-C = Partie complète : avec les pouvoirs
teaches-D = Partie complète : contre le sablier

lesson-tutorial-1 = Tu n'as pas de héros à toi : tu as une direction, et personne d'autre ne peut y envoyer un pion. Il n'y a pas de tour de jeu, alors appuie dès qu'on a besoin de ta flèche. Menez le prince au champignon !
lesson-tutorial-2 = Plusieurs chemins mènent à l'orchidée. Mettez-vous d'accord, sinon la princesse fera des allers-retours.
lesson-tutorial-3 = Deux héros ne tiennent pas sur la même case et ne peuvent pas se croiser. L'un des deux doit s'écarter et attendre.
lesson-tutorial-4 = Un griffon est couché en travers du chemin. Ta direction déplace aussi les créatures, mais elles ne quittent jamais leur terrain coloré.
lesson-tutorial-5 = Certains ingrédients ne sont pas sur le plateau. Placez côte à côte les deux héros de la carte, où vous voulez, et ils le trouvent ensemble.
lesson-tutorial-6 = La princesse et le chevalier veulent se retrouver, mais deux créatures les gênent. Faites de la place, puis mettez-les côte à côte.
lesson-tutorial-7 = Le prince peut sauter par-dessus une créature, si la case de derrière est libre. Il suffit de l'envoyer droit sur elle.
lesson-tutorial-8 = Seul le chevalier ose prendre les raccourcis gris de la forêt. Fais-le entrer d'un côté, il ressort de l'autre.
lesson-tutorial-9 = La magicienne voyage par les portails. Place-la sur l'un d'eux et fais-la sortir du plateau : elle apparaît sur son jumeau.
lesson-tutorial-10 = Ici, le minotaure n'a pas d'autre pont où aller, mais la princesse sait nager. Depuis la rive, envoie-la droit dans la rivière : elle arrive en face.
lesson-tutorial-11 = Le sable coule dès votre premier déplacement. Marchez sur le jeton Temps pour retourner le sablier : il ne vous reste alors que le sable déjà tombé, et le jeton avance. Retournez-le trois fois sans le laisser se vider !
lesson-A = Le roi s'est changé en grenouille ! Terminez toutes les cartes, mission après mission, pour préparer son remède.
lesson-B = Les quatre héros sont de sortie, et des créatures somnolent sur les chemins. Terminez toutes les cartes, mission après mission.
lesson-C = Chaque héros a maintenant son pouvoir, et les missions d'une carte se font dans n'importe quel ordre. Envoie le minotaure le long de la rivière : il passe au pont suivant.
lesson-D = Tout ce que vous avez appris, contre le sablier.
lesson-penalty = S'il se vide, vous avez une carte de plus à faire.
lesson-last-glass = S'il se vide, vous avez une carte de plus à faire, mais au dernier sablier c'est perdu.
lesson-sudden-loss = S'il se vide, c'est perdu.

## Pieces

pawn-prince = Prince
pawn-princess = Princesse
pawn-wizard = Magicienne
pawn-knight = Chevalier
pawn-griffin1 = Griffon clair
pawn-griffin2 = Griffon sombre
pawn-dragon = Dragon
pawn-unicorn1 = Licorne claire
pawn-unicorn2 = Licorne sombre
pawn-minotaur = Minotaure

the-prince = le prince
the-princess = la princesse
the-wizard = la magicienne
the-knight = le chevalier
the-web = la toile d'araignée
the-feather = la plume de phénix
the-dropping = la crotte de chauve-souris
the-mushroom = le champignon
the-orchid = l'orchidée
the-venom = le venin de serpent
the-stone = la pierre noire
the-clover = le trèfle à quatre feuilles

mission-collect = { $hero } va chercher { $ingredient }
mission-meet = { $hero } rejoint { $partner }

## Options

button-deal = Redistribuer
lobby-give = Donner une tuile à…
lobby-give-tile = { $tile } pour { $name }
options-challenges = **Défis**
options-more-challenges = D'autres défis…
options-tutorial = -# Les plateaux A à D ont plus d'options, et les défis.
lobby-challenges-off = -# Certains défis choisis ne valent pas sur ce plateau : les défis 1 à 4 demandent une partie complète, et 5 à 7 un plateau D.
option-buttons = Jouer avec des boutons
option-reactions = Jouer avec des réactions
option-cards =
    { $count ->
        [one] { $count } carte Mission
       *[other] { $count } cartes Mission
    }
option-minutes =
    { $count ->
        [one] { $count } minute de sable
       *[other] { $count } minutes de sable
    }
option-flip = Le sablier se retourne pour de vrai
option-refill = Retourner le sablier le remplit
option-free-talk = Parole libre
option-any-glasses = Retournements illimités

challenge-1 = Défi 1 : Silence
challenge-1-about = On ne parle qu'au début, à chaque carte et à chaque retournement. On peut montrer du doigt.
challenge-2 = Défi 2 : Sans communiquer
challenge-2-about = Les mêmes temps de parole, mais aucun geste entre-temps.
challenge-3 = Défi 3 : Sans se concerter
challenge-3-about = Ni parole ni geste, du début à la fin.
challenge-4 = Défi 4 : Tuiles tournantes
challenge-4-about = Après chaque carte, tes tuiles passent au joueur suivant.
challenge-5 = Défi 5 : Jamais à sec
challenge-5-about = Si le sablier se vide, c'est perdu.
challenge-6 = Défi 6 : Temps limité (4 sabliers)
challenge-6-about = Le jeton Temps avance trois fois au plus, puis c'est votre dernier sablier.
challenge-7 =
    Défi 7 : Encore moins de temps ({ $glasses ->
        [one] { $glasses } sablier
       *[other] { $glasses } sabliers
    })
challenge-7-about = Le jeton Temps part de plus loin, et c'est perdu quand le dernier sablier se vide.

## During a game

choose-creature = Ton bouton 🐾 déplace…
button-controls = Mes boutons
button-slide = Glisser
reactions-how = -# Touche un visage ci-dessous pour choisir qui tu déplaces, puis ta flèche. Ajouter ou retirer, chaque appui compte.
goal-one = 🎯 { $mission }.
goal-several = 🎯 { $count } missions à faire, dans l'ordre voulu.
goal-flips = 🎯 Atteignez le jeton Temps encore { $count } fois.
news-card-done = ✨ Carte terminée !
news-flipped = 🔄 Sablier retourné !
news-penalty = 💥 Plus de sable ! La carte est à refaire.
news-started-over = 💥 Plus de sable : on recommence.
news-tiles-passed = 🔀 **Les tuiles ont tourné !**
news-tiles-dealt = 🔀 **Les tuiles ont été redistribuées.**
sand-still = ⏳ **{ $left }** de sable
sand-running = ⏳ **{ $left }** · vide { $empty }
sand-warning = ⚠️ **{ $left }** · vide { $empty } !
sand-flip = -# Le retourner donnerait { $flip }
sand-flips-left = encore { $count } fois
sand-last-glass = -# C'est votre dernier sablier.

talk-open = 🗣️ Vous pouvez parler
talk-paused = 🗣️ Pause : parole libre
talk-closed =
    { $level ->
        [silence] 🤫 Silence ! Gestes permis
       *[other] 🤐 Ni parole ni geste
    }
talk-voice-lags = -# 🎙️ Discord retarde de quelques secondes la coupure et le retour des micros.
button-stare = Regarder
button-point = Montrer
button-stop-pointing = Fermer
button-foul = Faute !
point-how = Montre un pion, une direction, ou l'un puis l'autre.
stare-how = Qui devrait faire quelque chose ?
nobody-to-stare-at = Il n'y a personne d'autre à fixer à cette table.
sign-stare = 👀 { $who } regarde fixement **{ $target }** !
sign-call = 🚩 **{ $who }** signale une faute ! ({ $fouls } en tout)
sign-slip = 🚩 **{ $who }** a rompu le silence ! ({ $fouls } en tout)

refusal-not-your-tile = Ce n'est pas ta direction. Tu as { $yours }
refusal-no-such-pawn = Ce pion n'est pas dans cette partie.
refusal-options-changed = Les options ont changé au moment où tu appuyais. Appuie encore sur { BUTTON("button-start", $shown_in) }.
refusal-alone = En solo, tu as les quatre tuiles.
refusal-talk-is-free = On peut parler dans cette partie : dis-le, tout simplement.
refusal-no-gestures = Pas de geste pour l'instant. Tu peux toujours fixer quelqu'un.
refusal-no-hints = Il n'y a pas d'indice pendant un défi de silence.
refusal-slide-onto-token = Une glissade s'arrête avant le jeton Temps. Avance d'un pas pour retourner le sablier.
refusal-no-potion = La potion n'est pas encore prête.
refusal-already-won = Vous avez gagné ! Il reste à verser la potion.
refusal-stared-just-now = Tu peux fixer quelqu'un une fois toutes les 5 secondes.

## The end

result-king = 👑 La grenouille est redevenue roi !
result-potion = 🧪 La potion est prête !
result-ingredients = 🧺 Vous avez trouvé { $ingredients } !
result-cauldron = 🧪 Dans le chaudron : { $ingredients } !
result-flips = ⏳ Le sable n'a jamais manqué !
result-lost = 🐸 Plus de sable ! Le roi reste grenouille.
potion-how = Toutes les cartes sont terminées. Versez-la sur la grenouille !
button-pour = Verser la potion
result-score =
    ⏱️ { $time } · { $moves ->
        [one] { $moves } déplacement
       *[other] { $moves } déplacements
    }
result-fouls =
    { $count ->
        [0] aucune faute
        [one] { $count } faute
       *[other] { $count } fautes
    }
result-next = -# Ensuite : { $step }
ended-play-again = -# Tape `/magicmaze jouer` pour en ouvrir une autre.

## The rules page

rules-basics = **Directions.** Tes tuiles Action sont tes directions : tu peux y envoyer n'importe quel pion, d'une case par appui. Tout le monde joue en même temps, et on gagne ou on perd ensemble. Les arbres, l'eau et les autres pions barrent le passage.
rules-buttons = **Boutons.** Ta rangée a la couleur qui figure à côté de ton nom, avec un bouton par pion. Dans les grandes parties, les créatures se partagent le dernier bouton : choisis la tienne dans la liste en dessous. **{ BUTTON("button-controls", $shown_in) }** t'ouvre un plateau à toi, avec tes seules directions. Sa double flèche fait glisser le dernier pion touché aussi loin qu'il peut aller.
rules-reactions = **Réactions.** Touche un visage pour choisir qui tu déplaces, puis ta flèche. Ajouter ou retirer une réaction, les deux comptent.
rules-missions = **Missions.** Un héros montré avec un ingrédient doit aller dessus. Deux héros montrés ensemble doivent être côte à côte, pas en diagonale.
rules-potion = **La potion.** Terminez toutes les cartes, puis versez la potion pour guérir le roi.
rules-fixed-order = **Ordre.** Les missions d'une carte se font l'une après l'autre.
rules-any-order = **Ordre.** Les missions d'une carte se font dans n'importe quel ordre.
rules-creatures = **Créatures.** Elles se déplacent comme les héros, mais restent sur leur terrain coloré. Le minotaure suit la rivière, de pont en pont.
rules-abilities = **Pouvoirs.** Le prince saute par-dessus une créature. Le chevalier prend les raccourcis gris. La magicienne sort du plateau par un portail et apparaît sur son jumeau. La princesse traverse la rivière à la nage, tout droit.
rules-flip = **Le sablier.** Un héros qui arrive sur le jeton Temps retourne le sablier, et le jeton avance. Le sable déjà tombé devient votre temps, alors retournez-le tard : s'il reste 1:00 sur 5:00 vous obtenez 4:00, mais s'il reste 4:00, seulement 1:00.
rules-refill = **Le sablier.** Un héros qui arrive sur le jeton Temps remplit le sablier, et le jeton avance.
rules-penalty = **Sablier vide.** La carte en cours est à refaire, une nouvelle carte se pose dessus, et le sablier est à nouveau plein.
rules-last-glass = **Sablier vide.** La carte en cours est à refaire, une nouvelle carte se pose dessus, et le sablier est à nouveau plein. Cela coûte un de vos sabliers, comme un retournement. Si le dernier se vide, c'est perdu.
rules-sudden-loss = **Sablier vide.** Si le sablier se vide, c'est perdu.
rules-start-over = **Sablier vide.** Si le sablier se vide, on recommence.
rules-legend =
    -# **1** · Prince, princesse, magicienne, chevalier, deux griffons, dragon, deux licornes, minotaure.
    -# **2** · Toile, plume, crotte, champignon, orchidée, venin, pierre, trèfle.
    -# **3** · Chemin, forêt, terrains des griffons, du dragon et des licornes, rivière, pont, raccourci, portail, case Temps.
    -# **4** · Jeton Temps, à chercher, dernier déplacement, choc, pion montré, direction montrée, parole, silence, pause, retournement.

## Alt text

alt-board = Un plateau de forêt, { $width } colonnes sur { $height } rangées, a1 en haut à gauche.
alt-king = La grenouille est redevenue roi.
alt-potion = Le chaudron est plein, et la grenouille attend à côté.
alt-ingredients = Le but est atteint, et figure sur une médaille d'or.
alt-cauldron = Ce que les tutoriels ont rapporté tombe dans le chaudron.
alt-lost = Le sablier est vide, et le roi est toujours une grenouille.
alt-missions = À faire maintenant : { $list }.
alt-sand = Sable restant : { $left }. Jeton Temps en { $token }.
