# Why a maze text cannot be read.

maze-text-too-long = Cela dépasse 64 ko ou 1 000 lignes, bien trop pour un labyrinthe. Ne garde que le labyrinthe.
maze-text-not-text = Ce n'est pas du texte brut. Enregistre le labyrinthe dans un fichier .txt, en UTF-8.
maze-text-forms = Je lis les labyrinthes dessinés avec +--+ et |, avec des blocs comme #, avec des caractères de cadre, ou avec _ et |.
maze-text-no-maze = Il n'y a pas de labyrinthe dans ce texte. { maze-text-forms }
maze-text-zeros-and-ones = C'est une grille de zéros et de uns, que je ne lis pas, car l'un ou l'autre peut désigner un mur. { maze-text-forms }
maze-text-wall-numbers = C'est un fichier .num de micromouse, une liste des murs de chaque case, que je ne lis pas. { maze-text-forms }
maze-text-two-mazes = Un deuxième labyrinthe commence à la ligne { $line }. N'en garde qu'un.
maze-text-too-big = Le labyrinthe dépasse 32 cases sur 32 à la ligne { $line }. Fais-le plus petit.
maze-text-misaligned = Les murs de la ligne { $line } ne sont pas alignés sur les autres. Chaque rangée doit être aussi longue que le bord du haut, avec des cases de 1 à 3 caractères de large. Si une messagerie a resserré les espaces, copie le labyrinthe depuis un bloc de code ou utilise un fichier.
maze-text-open-rim = Le bord est ouvert à la ligne { $line }, et les extrémités sont ambiguës. Laisse exactement deux ouvertures, ou ferme le bord et marque le départ d'un S et l'arrivée d'un F.
maze-text-unknown-mark = La ligne { $line } contient un signe étranger à ce type de labyrinthe. Retire toute solution dessinée, utilise de simples - et | pour les murs, et mets au plus une lettre par case : S pour le départ ou F pour l'arrivée.
maze-text-no-start = Le labyrinthe a une arrivée mais pas de départ, ce qui est ambigu. Mets un S dans une case.
maze-text-two-starts = Il y a un deuxième départ à la ligne { $line }. Ne garde qu'un S.
maze-text-no-finish = Le labyrinthe a un départ mais pas d'arrivée, ce qui est ambigu. Mets un F dans une autre case.
maze-ends-openings = Ni le départ ni l'arrivée ne sont marqués : j'ai pris les deux ouvertures du bord.
maze-ends-corners = Ni le départ ni l'arrivée ne sont marqués : j'ai pris les coins en haut à gauche et en bas à droite.
