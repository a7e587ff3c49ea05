# What every game shares.

## Commands

command-maze-about = Aide, réglages et outils des jeux de labyrinthe
command-help = aide
command-help-about = Comment commencer, et à quoi servent les commandes
command-stop = arrêter
command-stop-about = Arrêter la table de ce salon, ou celle dont tu es l'hôte
command-unmute = rendre-la-parole
command-unmute-about = Te rendre la parole après une partie (avec Gérer les salons : à tout le serveur)
command-settings = réglages
command-settings-about = Choisir la langue, les salons de jeu et la façon d'imposer le silence
command-tables = tables
command-tables-about = Voir et arrêter les tables de ce serveur
command-play = jouer
argument-language = langue
argument-language-about = La langue de la table

## Buttons

button-join = Rejoindre
button-take-seat = Prendre une place
button-extra-seat = + 1 place (même écran)
button-add-computer = 🤖 Ajouter un robot
button-remove-computer = Retirer 🤖
button-text = Vue texte (lecteurs d'écran)
button-replay = Revoir
button-leave = Quitter
button-start = Lancer
button-options = Options
button-menu = Menu
button-pause = Pause
button-resume = Reprendre
button-bottom = Redescendre le plateau
button-rules = Règles
button-lock = Verrouiller les places
button-unlock = Déverrouiller les places
button-stop = Arrêter la table
button-go-on = Continuer sans l'hôte
button-keep = Continuer à jouer
button-yes-end = Y mettre fin
button-yes-leave = La quitter
button-yes-concede = Abandonner
button-again = Rejouer
button-next = Suivant
button-earlier = Page précédente
button-later = Page suivante

## The lobby and the menu

lobby-host = hôte
animal-panda = Panda
animal-tiger = Tigre
animal-koala = Koala
animal-penguin = Pingouin
lobby-locked = 🔒 Les places sont verrouillées.
lobby-awaited = ⏳ On attend un appui sur Rejoindre de : { $names }
lobby-free-seats =
    { $count ->
        [0] La table est complète. L'hôte peut lancer la partie.
        [one] Il reste 1 place. Rejoins la table ; l'hôte peut aussi lancer sans attendre.
       *[other] Il reste { $count } places. Rejoins la table ; l'hôte peut aussi lancer sans attendre.
    }
menu-title = **Menu de la table**
menu-host-away = { $host }, l'hôte, n'a rien touché depuis quelques minutes.
rules-legend-alt = Les pièces et les signes du jeu en rangées numérotées, nommés ci-dessous.
menu-remove = Retirer un joueur…
options-title = **Options**
status-paused = ⏸️ **En pause.** Chaque joueur peut reprendre.
status-interrupted = ⏸️ **En pause** pendant mon absence. Rien n'est perdu : appuie sur Reprendre.
stopped = La table est arrêtée.
ask-end = **Mettre fin à cette partie ?** On ne pourra pas la reprendre.
ask-leave = **Quitter cette partie ?** Les autres continuent.
ask-concede = **Abandonner le match ?** L'autre camp le gagne.
ask-rival = Retirer un adversaire met fin au match, et c'est ton camp qui perd.
ask-loss = Cela compte comme une défaite dans tes résultats.
nothing-to-stop = Il n'y a pas de table dans ce salon, et tu n'es l'hôte d'aucune.
ended-stopped = Cette table a été arrêtée.
ended-empty = Tout le monde a quitté cette table.

## Opening a table

hosting-elsewhere = Tu es déjà l'hôte d'une table : { $link }
    Quitte-la ou arrête-la, puis réessaie.
in-a-match = Tu es déjà dans un match : { $link }
    On n'en joue qu'un à la fois.
missing-permissions =
    Je ne peux pas tenir de partie ici sans { $count ->
        [one] la permission
       *[other] les permissions
    } { $permissions }. Demande à un admin, ou essaie un autre salon.
other-channels = Sur ce serveur, les tables ne s'ouvrent que dans { $channels }.
other-roles = Sur ce serveur, il faut l'un de ces rôles pour ouvrir une table : { $roles }.
barred-here = Un admin t'a exclu des tables de ce serveur.
opened-in-thread = Ta table est dans { $thread }.
no-thread = Discord n'a pas voulu ouvrir de fil pour la table.
servers-only = Cela ne marche que sur un serveur.
moderators-only = Il faut la permission Gérer les messages ou Gérer les salons, sur un serveur.
managers-only = Il faut la permission Gérer le serveur.

permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-create_public_threads = Créer des fils publics
permission-create_private_threads = Créer des fils privés
permission-attach_files = Joindre des fichiers
permission-add_reactions = Ajouter des réactions
permission-read_message_history = Voir les anciens messages
permission-manage_roles = Gérer les rôles
permission-manage_messages = Gérer les messages
permission-mute_members = Rendre les membres muets
permission-connect = Se connecter
permission-view_audit_log = Voir les logs du serveur

## Refusals

refusal-over = Cette partie est terminée.
refusal-started = La partie a déjà commencé.
refusal-not-started = La partie n'a pas encore commencé.
refusal-paused = La partie est en pause. Appuie d'abord sur { BUTTON("button-resume", $shown_in) }.
refusal-counting = Un instant : la partie reprend après un décompte de trois.
refusal-waiting = Tout le monde n'a pas encore appuyé sur { BUTTON("button-join", $shown_in) }. Attends-les, ou retire-les depuis le Menu.
refusal-no-drop-in = Cette partie a commencé. Pour qu'elle reste juste, personne ne peut plus la rejoindre.
refusal-not-paused = La partie n'est pas en pause.
refusal-already-paused = La partie est déjà en pause.
refusal-not-seated = Tu n'es pas à cette table. S'il reste une place, prends-la depuis le Menu.
refusal-already-seated = Tu as déjà une place. Quelqu'un partage ton écran ? Appuie sur « { BUTTON("button-extra-seat", $shown_in) } ».
refusal-one-seat-each = Tu as déjà une place.
refusal-no-such-player = Cette personne n'est plus à la table.
refusal-full = Toutes les places sont prises.
refusal-locked = Les places sont verrouillées.
refusal-barred = On t'a retiré l'accès à cette table.
refusal-host-only = Seul l'hôte ou un modérateur peut faire cela. Si l'hôte s'absente 3 minutes, ouvre le Menu.
refusal-players-only = Seul un joueur ou un modérateur peut faire cela.
refusal-stale = Tu as appuyé juste avant que la partie recommence : cela ne compte pas.
refusal-not-stored = Je n'ai pas pu l'enregistrer dans ma base de données, donc rien n'a changé. Réessaie dans un instant.
table-held = ⚠️ **Je ne peux pas écrire dans ma base de données : la partie est figée là où elle en était.** Tout le monde peut parler. Si cela dure, prévenez la personne qui m'héberge.
table-streamed = -# 📡 Cette table est diffusée en direct.
refusal-overloaded = J'ai plus de parties que je ne peux en suivre, donc cet appui n'a pas compté. Réessaie, ou mets en pause depuis le Menu.
too-many-tables = Je tiens déjà autant de tables que possible. Réessaie dans quelques minutes.
refusal-closing = Je redémarre. Ta partie ne risque rien ; réessaie dans un instant.
unknown-button = Je ne connais pas ce bouton. Utilise le dernier message de la table.
unexpected-error = Un problème est survenu de mon côté. Réessaie, et préviens la personne qui héberge le bot si cela continue.

## Server settings

settings-title = ### Réglages du serveur
    -# Chaque choix est enregistré aussitôt.
settings-language = **Langue des nouvelles tables**
settings-language-auto = Automatique : celle du serveur, sinon de l'hôte
settings-channels = **Où ouvrir des tables**
settings-any-channel = Dans tous les salons
settings-roles = **Qui peut ouvrir une table** (l'énigme du jour est ouverte à tous)
settings-any-role = Tout le monde
settings-own_thread-on = Chaque table s'ouvre dans son propre fil
settings-own_thread-off = Les tables s'ouvrent dans le salon même
settings-silence = **Défis de silence**
settings-mute_voice-on = Couper le micro des joueurs en vocal
settings-mute_voice-off = Ne jamais couper de micro
settings-delete_messages-on = Supprimer ce qui ne peut pas être bloqué
settings-delete_messages-off = Ne rien supprimer ; seulement compter les fautes
settings-barred = **Exclus des tables et des classements**
settings-bar = Exclure un membre…
settings-unbar = Lever une exclusion…
settings-bar-self = Tu ne peux pas t'exclure toi-même.
settings-bar-playing = Tu es dans une partie ou un tournoi avec ce membre. Termine ou quitte d'abord, ou demande à un autre admin.
settings-bar-full = On peut exclure { $most } membres au plus. Lève d'abord une exclusion.

tables-title =
    { $count ->
        [0] Aucune table n'est ouverte sur ce serveur.
        [one] **1 table ouverte**
       *[other] **{ $count } tables ouvertes**
    }
tables-entry =
    { $game } · { $link }
    Hôte : { $host } · { $players } à table · { $phase ->
        [lobby] en préparation
        [paused] en pause
       *[running] en cours
    }

## Places

direction-north = Nord
direction-south = Sud
direction-west = Ouest
direction-east = Est
alt-place = { $thing } en { $cell }.
as-written = { $text }
file-gone = Discord n'a plus ce fichier. Joins-le à nouveau.
table-elsewhere = Tu as déjà une table hors de Discord. Termine-la d'abord.

## Tables that are put away, private or in the way

button-second = Ouvrir une 2e table
ended-idle = Cette partie est restée trop longtemps à l'abandon : la table est fermée.
command-continue = continuer
command-continue-about = Ressortir une partie que tu as rangée
button-put-away = Ranger pour plus tard
button-continue = Continuer
put-away = 📦 Rangée pour { $names }. Continue ici, ou avec `/maze continuer` dans n'importe quel salon du serveur.
continue-title = ### 📦 Tes parties rangées
continue-none = Tu n'as aucune partie rangée. Mets-en une en pause, et elle t'attendra.
continue-elsewhere = -# Elle ne peut continuer que sur son propre serveur.
continue-not-yours = Seuls ses joueurs peuvent continuer cette partie, dans un salon de son serveur.
too-many-put-away = Tu as { $most } parties rangées, et c'est le maximum. Termines-en ou arrêtes-en une d'abord, avec `/maze continuer`.
refusal-put-away = Cette partie est rangée. Ses joueurs peuvent la ressortir avec `/maze continuer`.
refusal-not-put-away = Cette partie est déjà ressortie.
refusal-paused-just-now = Les autres ont 5 minutes pour reprendre avant qu'on puisse la ranger.
refusal-rival-awaited = Le match reprendra quand l'autre camp appuiera sur { BUTTON("button-resume", $shown_in) }.
button-own = Mon plateau
button-invite-friends = 👋 Inviter des amis
private-alone = Personne d'autre ne voit cette table. Lance la partie, ou invite d'abord des amis.
private-invitation = Viens jouer avec { $names } ! Seuls les joueurs voient le plateau.
private-playing = Partie privée en cours pour { $names }.

channel-taken = Ce salon a déjà une table : { $link }
    Une deuxième table demande un fil ou un autre salon. Une partie en pause cède la place après 5 minutes.
put-away-own = 📦 Cette partie est rangée. `/maze continuer`, sur son serveur, la ressort.
refusal-join-in-pause = Cette partie est en pause. Tu pourras prendre une place quand ses joueurs l'auront reprise.
