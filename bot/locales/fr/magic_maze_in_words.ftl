# La vue texte de Magic Maze Kids. Elle est lue à voix haute, donc sans emoji ni signes.

button-map = Décrire la carte
told-choose = Choisis qui les boutons suivants déplacent
told-lobby = La partie n'a pas commencé. Ce message la suivra.
told-yours = Tes tuiles : { $ways }.
told-theirs = Tuiles de { $name } : { $ways }.
told-move = Dernier déplacement : { $pawn }, direction { $direction }, arrive en { $cell }.
told-bump = Dernier appui : { $pawn } reste en { $cell }, la direction { $direction } est fermée.
told-cards =
    { $count ->
        [one] C'est la dernière carte.
       *[other] Il reste { $count } cartes.
    }
told-open = À faire : { $mission }.
told-later = Plus tard : { $mission }.
told-done = Fait : { $mission }.
told-target = But en { $cell }, à { $offset }.
told-sand = Sable restant : { $sand }
told-token = Le jeton Temps est en { $cell }.
told-open-ways = Voies libres : { $ways }.
told-exit =
    { $direction }{ $way ->
        [jump] {" "}d'un saut
        [swim] {" "}à la nage
        [portal] {" "}par le portail
        [shortcut] {" "}par le raccourci
       *[walk] {""}
    } vers { $place }
told-stuck = Aucune voie libre.
told-blocked = Obstacle côté { $direction } : { $pawn }.

told-map = La carte a { $width } colonnes, de a à l'ouest vers l'est, et { $height } rangées, numérotées depuis le nord.
told-row = Rangée { $number } : { $cells }.
told-stretch = { $first } à { $last }
told-portals = Des portails relient { $one } et { $other }.
ground-path = chemin
ground-forest = forêt
ground-river = rivière
ground-bridge = pont
ground-shortcut-across = raccourci est-ouest
ground-shortcut-down = raccourci nord-sud
ground-griffin = zone des griffons
ground-dragon = zone du dragon
ground-unicorn = zone des licornes
ground-time = case Temps { $number }
ground-token = le jeton Temps

told-pointed = Quelqu'un montre : { $at }.
told-offset =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } { $direction ->
        [north] au nord
        [south] au sud
        [west] à l'ouest
       *[east] à l'est
    }
