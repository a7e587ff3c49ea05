help =
    ### 🐸 Magic Maze Kids
    Le roi s'est changé en grenouille, et il faudra vous y mettre tous pour le guérir. Chacun tient une direction, et tout le monde joue en même temps.

    Tape `/magicmaze jouer` dans un salon. On joue de un à quatre, et les premières parties enseignent les règles une par une.
    ### 🏁 Maze Racers
    Construis un labyrinthe pour ton adversaire, échangez-les, et faites l'aller-retour au plus vite. Tape `/mazeracers jouer` de deux à quatre, ou `/mazeracers chrono` pour courir en solo.
    ### Et aussi
    `/maze arrêter` arrête la table de ce salon.
    `/maze rendre-la-parole` lève un silence laissé par une partie, depuis n'importe quel salon ou en message privé.
    `/maze tables` montre les tables du serveur aux modérateurs.
    `/maze réglages` est réservé à ceux qui gèrent le serveur.
    -# Versions amateur non officielles des jeux de Kasper Lapp (Sit Down!) et d'Andy Geremia (FoxMind).
