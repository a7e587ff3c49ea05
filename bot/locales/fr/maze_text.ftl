# Why a maze text cannot be read.

maze-text-too-long = Ça dépasse 64 ko, c'est bien trop pour un labyrinthe. Ne garde que le labyrinthe.
maze-text-not-text = Ce n'est pas du texte brut. Enregistre le labyrinthe dans un fichier .txt, en UTF-8.
maze-text-no-maze = Il n'y a pas de labyrinthe dans ce texte. Dessines-en un avec des poteaux et des murs comme +---+ et |, un S pour le départ et un F pour l'arrivée.
maze-text-two-mazes = Un deuxième labyrinthe commence à la ligne { $line }. N'en garde qu'un.
maze-text-too-big = Le labyrinthe dépasse 32 cases sur 32 à la ligne { $line }. Fais-le plus petit.
maze-text-misaligned = Les murs de la ligne { $line } ne sont pas alignés. Alterne les rangées de poteaux et de cases, toutes aussi longues que le bord du haut, avec des cases de 1 à 3 caractères. Si une messagerie a resserré les espaces, copie le labyrinthe depuis un bloc de code ou utilise un fichier.
maze-text-open-rim = Le bord est ouvert à la ligne { $line }. Ferme-le tout autour, et marque le départ et l'arrivée avec S et F.
maze-text-unknown-mark = La ligne { $line } contient un signe qui ne fait pas partie d'un labyrinthe. Utilise + pour les poteaux, de simples - et | pour les murs, et une lettre au plus par case : S pour le départ ou F pour l'arrivée.
maze-text-no-start = Le labyrinthe n'a pas de départ. Mets un S dans une case, et un F dans une autre pour l'arrivée.
maze-text-two-starts = Il y a un deuxième départ à la ligne { $line }. Ne garde qu'un S.
maze-text-no-finish = Le labyrinthe n'a pas d'arrivée. Mets un F dans une case.
