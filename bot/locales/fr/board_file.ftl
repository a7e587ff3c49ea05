# Why a member's board file is refused.

board-file-refused = Je ne peux pas utiliser ce fichier de plateau. Corrige ceci, puis joins-le à nouveau :
board-file-fault = - **{ $where }** : { $reason }
board-file-more =
    { $count ->
        [one] … et un autre problème.
       *[other] … et { $count } autres problèmes.
    }

# The codes and their values are in games/magic_maze/board/faults.py. Keys and words that the file must
# spell in English stay in English.
board-file-phrase =
    { $code ->
        [file] fichier
        [line] ligne { $number }
        [row] map, rangée { $number }
        [cell] map, case { $cell }
        [pair] portals, paire { $number }
        [mission] mission « { $mission_named } »
        [time-space] atteindre la case Temps { $mark }
        [too-large] il dépasse la limite de { $most } ko
        [not-plain-text] ce n'est pas du texte brut ; enregistre-le en texte UTF-8
        [empty] il est vide
        [long-line] elle dépasse { $most } caractères
        [too-deep] il a trop de crochets imbriqués
        [curly-quote] { $quote } est un guillemet typographique ; utilise des guillemets droits (")
        [open-map] il faut """ avant et après les rangées de map
        [given-twice] { $text } apparaît deux fois
        [write-as] écris plutôt { $text }
        [not-toml] { $text } n'est pas du TOML valide ; vérifie les guillemets, les crochets et le signe =
        [key-missing] cette clé manque
        [key-twice] cette clé apparaît deux fois
        [key-too-low] mets cette clé au-dessus de la ligne { $section }
        [key-too-high] mets cette clé en dessous de la ligne { $section }
        [unknown-key] clé inconnue ; { $hint }
        [unknown-word] je ne connais pas { $text } ; { $hint }
        [did-you-mean] voulais-tu dire { $text } ?
        [one-of] choisis parmi { $choices }
        [not-section] ce doit être une section qui commence par la ligne { $section }
        [not-text] ce doit être du texte, entre guillemets
        [name-length] le nom doit avoir de 1 à { $most } caractères
        [name-control] le nom contient un caractère de contrôle
        [not-rows] il faut des rangées de cases entre deux lignes de """
        [no-rows] il n'y a aucune rangée
        [too-tall] il y a { $count } rangées, et le maximum est { $most }
        [too-wide] il y a { $count } colonnes, et le maximum est { $most }
        [ragged] son nombre de cases est { $count }, alors que la rangée { $number } en a { $usual }
        [unknown-mark] { $text } n'est pas une case ; { $hint }
        [legend] les cases sont { $choices }
        [river-bends] la rivière et ses ponts doivent former une seule ligne droite (de { $first } à { $last }), large d'une case
        [river-gap] la rivière est interrompue ; pour la traverser, mets un pont (=)
        [shortcut-end] le raccourci ({ $mark }) doit déboucher sur une case praticable { $direction ->
            [north] au nord
            [south] au sud
            [west] à l'ouest
           *[east] à l'est
        }
        [time-space-missing] la case Temps { $mark } manque ; avec les règles D, il faut 1, 2, 3 et 4, une fois chacune
        [time-space-twice] la case Temps { $mark } est à la fois en { $first } et en { $last } ; avec les règles D, il faut 1, 2, 3 et 4, une fois chacune
        [not-cell] { $text } n'est pas une case ; écris une lettre de colonne et un numéro de rangée, comme b5
        [off-map] { $cell } est hors du plateau, qui va de a1 à { $last }
        [on-forest] { $cell } est dans la forêt, où personne ne peut se tenir
        [on-river] { $cell } est dans la rivière, où personne ne peut se tenir
        [on-shortcut] { $cell } est un raccourci, où personne ne peut s'arrêter
        [write-pairs] écris des paires, comme [["a3 west", "i7 east"]]
        [two-ends] il faut deux extrémités ; { $hint }
        [same-ends] les deux extrémités sont en { $cell }
        [portal-twice] { $text } est déjà dans une autre paire
        [not-portal] { $text } doit être une case et une direction, comme 'a3 west'
        [portal-inwards] depuis { $cell }, la direction { $direction } ne sort pas du plateau
        [start-taken] le pion { $pawn } commence déjà en { $cell }
        [off-bridge] { $cell } n'est pas un pont (=)
        [off-zone] { $cell } n'est pas dans une zone de { $kind ->
            [griffin] griffon
            [unicorn] licorne
           *[dragon] dragon
        } ({ $mark })
        [needs-start] le pion { $pawn } doit avoir une case sous [start], car { $why }
        [none-at-random] les règles A ne placent aucun héros au hasard
        [only-listed] un tutoriel n'a que les pions indiqués
        [missions-or-flips] il faut soit missions, soit flips
        [mission-count] il en faut de 1 à { $most }
        [not-mission] { $text } n'est pas une mission ; écris 'HÉROS collects INGRÉDIENT' ou 'HÉROS meets HÉROS' (héros : { $heroes } ; ingrédients : { $ingredients })
        [flip-count] ce doit être un nombre entier de 1 à { $most }
        [no-sandglass] seules les règles D ont un sablier
        [no-flipper] seul un héros peut retourner le sablier, et il n'y en a aucun sous [start]
        [stranger] les règles { $rules } n'ont pas de pion { $pawn }, seulement { $choices }
        [no-ingredient] il manque { $ingredient_named } ({ $mark })
        [no-room] il y a trop peu de cases de chemin (.) libres pour les héros placés au hasard : { $count } pour { $heroes }
        [already-met] l'objectif est atteint avant le premier déplacement
       *[impossible] c'est impossible
        [gave-up] j'ai renoncé à chercher une solution ; les pions manquent peut-être de place
        [rarely-dealt] la plupart des mises en place ne peuvent pas être gagnées ; relie les chemins, ou donne une case aux héros sous [start]
    }
