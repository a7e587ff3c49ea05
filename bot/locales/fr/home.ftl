# A home in the server.

command-home = maison
command-home-about = Pour les admins : installer un accueil et un message quotidien dans ce salon
argument-hour = heure
argument-hour-about = L'heure du message quotidien, de 0 à 23 (par défaut : 9)
argument-timezone = fuseau
argument-timezone-about = Ton fuseau horaire, ou sa ville, comme Paris (par défaut : UTC)
argument-off = arrêter
argument-off-about = Retirer l'accueil, et arrêter le message quotidien
home-greeting = 🐸 Bonjour ! J'anime **Magic Maze Kids** et **Maze Racers**. `/magicmaze jouer` lance une partie, et `/maze aide` explique tout.
    Un admin peut taper `/maze maison` dans un salon, pour un accueil avec des boutons et une énigme par jour. D'ici là, je ne publie que sur demande.

## For the admin

home-on = 🏡 Ce salon est maintenant ma maison. Tu peux épingler l'accueil.
    Le message quotidien arrive à { $hour } h, heure de { $zone }. Le prochain : { $when }. La même commande change cela, ou arrête tout.
home-off = L'accueil et le message quotidien sont arrêtés.
home-text-channel = Ma maison doit être dans un salon textuel, pas dans un fil ni un salon vocal.
home-no-such-zone = Je ne connais pas ce fuseau. Donne une région et sa ville, comme { $near }.
home-which-zone = Cette heure dans quel fuseau ? Donne-le aussi, comme `Europe/Paris`.
home-stopped = ⚠️ Mon accueil et mon message quotidien sur **{ $server }** sont arrêtés. { $why }
    Pour les relancer, tape `/maze maison` dans un salon du serveur.
home-channel-gone = Leur salon a été supprimé.
home-lacks = Dans leur salon, je n'ai plus { $permissions }.

## The hub

home-title = ## 🏡 Viens jouer !
home-magic-maze = 🐸 Magic Maze Kids
home-maze-racers = 🏁 Maze Racers
home-tables = ### Tables ouvertes
home-no-tables = -# Aucune table n'a de place libre pour l'instant. Ouvres-en une !
home-entry = **{ $title }**
    { $host } · { $where } · places libres : { $count }
home-under-way = -# En cours. Tu peux t'y joindre.
home-more = -# …et { $count } de plus.
home-seated = Tu as une place. La table est ici : { $link }
home-cannot-see = Cette table est dans un salon que tu ne vois pas.
home-ping-me = 🔔 Me prévenir des parties
home-pings-on = 🔔 Je te préviendrai quand une table cherche des joueurs, au plus une fois en { $hours } heures. Appuie de nouveau pour arrêter.
home-pings-off = 🔕 Je ne te préviendrai plus.
home-pings-full = { $most } membres ont déjà demandé à être prévenus ici, et c'est le maximum.
home-ping = 🔔 { $host } cherche des joueurs : { $link }

## The daily post

home-today = ## ☀️ { $date }
    L'énigme et le labyrinthe du jour se jouent en privé, et ton premier essai est classé. Les suivants arrivent { $when }.
home-puzzle-podium = **🧩 L'énigme d'hier**
home-maze-podium = **⏱️ Le labyrinthe d'hier**
