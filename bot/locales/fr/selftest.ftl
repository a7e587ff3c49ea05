command-selftest = autotest
command-selftest-about = Essayer sur toi les images, les messages privés et le silence (Gérer le serveur)

selftest-running = ### ⏳ Test en cours…
    Cela prend quelques secondes. J'envoie une image ici et en message privé, et je te fais taire un instant.
selftest-message = 🔧 Un autotest. Ce message s'efface tout seul.
selftest-alt = Image de test { $number } : un plateau de forêt.
selftest-audit-reason = Autotest demandé par ce membre
selftest-swap = Autre image
selftest-again = Refaire le test
selftest-busy = Un autotest est déjà en cours sur ce serveur. Réessaie quand il sera fini.
selftest-rest = J'attends 15 secondes entre deux autotests. Réessaie { $when }.
selftest-expired = Cet autotest est terminé. Appuie sur **Refaire le test** pour en lancer un autre.

selftest-passed =
    ### ✅ { $count ->
        [one] { $count } étape réussie
       *[other] { $count } étapes réussies
    }, aucun échec
selftest-failed =
    ### ⚠️ { $count ->
        [one] { $count } étape a échoué
       *[other] { $count } étapes ont échoué
    }
selftest-above = -# Le rapport complet est juste au-dessus.
selftest-press = Dernier essai : appuie ici plusieurs fois, aussi vite qu'en jeu.
selftest-copy = ### 🔧 Autotest
    Pour signaler un bug, fais un appui long ou un clic droit sur le bloc ci-dessous, puis **Copier le texte**. Il ne nomme personne.

## The report. Its lines hold 30 characters, and a step's name 19.

selftest-shard = Shard { $shard } (sur { $shards })
selftest-gateway = Passerelle : { $ms } ms
selftest-clock = Écart d'horloge : { $ms } ms
selftest-channel = Salon : { $kind }
selftest-caller =
    Lancé par : { $role ->
        [owner] propriétaire
        [administrator] administrateur
       *[manager] gestionnaire
    }
selftest-missing =
    { $count ->
        [0] Aucune permission ne manque
       *[other] Permissions manquantes :
    }
selftest-unread = fait, mais pas relu
selftest-rate-limit = limite { $limit }, délai { $reset } s
selftest-presses = { $passed }/{ $count }, au pire { $ms } ms

selftest-step-answer = Réponse privée
selftest-step-by-token = Image privée
selftest-step-by-press = Image sur un appui
selftest-step-database = Base de données
selftest-step-post = Image du salon
selftest-step-edit = Mise à jour
selftest-step-echo = Écho de Discord
selftest-step-delete = Nettoyage du salon
selftest-step-dm = Message privé
selftest-step-dm-edit = Mise à jour du MP
selftest-step-dm-delete = Nettoyage du MP
selftest-step-text-mute = Blocage d'écriture
selftest-step-text-unmute = Déblocage
selftest-step-voice-mute = Coupure du micro
selftest-step-voice-unmute = Retour du micro

selftest-why-not-pressed = pas encore d'appui
selftest-why-game-here = partie en cours ici
selftest-why-playing = membre en pleine partie
selftest-why-silent-game = partie silencieuse en cours
selftest-why-thread = dans un fil
selftest-why-connecting = connexion en cours
selftest-why-voice-off = désactivé dans les réglages
selftest-why-not-in-voice = membre absent du vocal
selftest-why-already-muted = membre déjà muet
selftest-why-owed = un silence reste à lever
selftest-why-cannot-deny = le bot ne peut pas écrire
selftest-why-shut-out = sans droits dans ce vocal
selftest-why-left-voice = membre parti du vocal
selftest-why-differs = la relecture diffère
selftest-why-no-echo = rien en 5 s
selftest-why-late = trop tard pour répondre
selftest-why-unbound = posé, mais sans effet

## What to do about it.

selftest-mend-game-here = Cela gênerait la partie en cours ici. Essaie dans un autre salon.
selftest-mend-playing = Cela gênerait ta partie. Refais le test après.
selftest-mend-silent-game = Une partie silencieuse a besoin des coupures de micro de ce serveur. Refais le test après.
selftest-mend-thread = Discord ne sait pas bloquer l'écriture dans un seul fil : ici, les parties suppriment plutôt les messages. Essaie dans un salon textuel.
selftest-mend-connecting = Je me connecte encore à ce serveur. Refais le test dans une minute.
selftest-mend-voice-off = Ce serveur ne fait pas couper les micros ; cela se change dans `/maze réglages`.
selftest-mend-not-in-voice = Rejoins un salon vocal, puis refais le test.
selftest-mend-already-muted = Un modérateur t'a retiré la parole, et je n'y touche pas.
selftest-mend-owed = Je dois encore te rendre la parole. `/maze rendre-la-parole` dit pourquoi.
selftest-mend-cannot-deny = Je ne peux retirer que ce que j'ai moi-même le droit de faire. Donne-moi **Voir le salon** et **Envoyer des messages** ici.
selftest-mend-shut-out = Discord l'a permis, mais une partie n'essaierait pas. { selftest-mend-voice-permission }
selftest-mend-left-voice = Tu as quitté le vocal avec le micro coupé. Je te le rends dès ton retour.
selftest-mend-differs = Discord a accepté, puis a montré autre chose. Si aucun modérateur ni autre bot n'est intervenu, merci de le signaler.
selftest-mend-no-echo = Discord ne m'a pas annoncé ma propre modification. J'y vois une connexion perdue, donc les parties risquent de se mettre en pause toutes seules. Si cela se répète, merci de le signaler.
selftest-mend-late = Ta commande m'est arrivée en retard. La machine du bot est peut-être surchargée, ou sa connexion lente.
selftest-mend-unbound = Le blocage a été posé et relu, mais Discord laisse quand même écrire le propriétaire et les administrateurs. En partie, je supprime plutôt leurs messages, si les réglages et mes permissions le permettent.
selftest-mend-permission = Vérifie que j'ai { $permissions } ici, dans Modifier le salon → Permissions.
selftest-mend-renamed = Là, Gérer les rôles s'appelle **Gérer les permissions**.
selftest-mend-voice-permission = Il me faut **Rendre les membres muets**, **Voir le salon** et **Se connecter** dans ton salon vocal.
selftest-mend-still-muted = Tu n'as peut-être pas retrouvé la parole. Je continue d'essayer, et `/maze rendre-la-parole` en dit plus.
selftest-mend-database = Ma base de données ne marche pas, et je ne fais taire personne sans l'y noter. L'hébergeur devrait lancer `mazehost doctor`.
selftest-mend-connection = Aucune réponse n'est arrivée à temps. L'hébergeur devrait vérifier la connexion de la machine.
