audit-reason = Défi de silence de { $game }, table { $table }, hôte { $host } ({ $account })
window = ## 🗣️ Vous pouvez parler !
    Le prochain déplacement ramène le silence.

enforce-title = 🔇 **Pendant le silence**
enforce-blocked =
    { $names } { $count ->
        [one] ne peut pas
       *[other] ne peuvent pas
    } écrire dans ce salon.
enforce-deleted = { $names } : les messages écrits ici sont supprimés et comptent comme des fautes.
enforce-counted = { $names } : les messages écrits ici comptent seulement comme des fautes.
enforce-unclaimed =
    { $names } { $count ->
        [one] garde la parole jusqu'à son
       *[other] gardent la parole jusqu'à leur
    } premier coup ou appui sur Rejoindre.
enforce-voice-muted = Micro coupé : { $names }.
enforce-voice-absent = Hors du vocal, et micro coupé en entrant dans un salon qui m'est ouvert : { $names }.
enforce-voice-shut-out = Dans un salon vocal où il me faudrait Voir le salon, Se connecter et Rendre les membres muets, donc sur l'honneur : { $names }.
enforce-voice-free = Le vocal est sur l'honneur : { $names }.
enforce-voice-off = Ce serveur a désactivé les coupures de micro.
enforce-why-thread = Discord ne me laisse pas bloquer l'écriture dans un seul fil.
enforce-why-administrator = Discord ne me laisse pas bloquer le propriétaire ni un administrateur.
enforce-missing = Je pourrais faire plus avec { $permissions }.
silence-refused = ⚠️ Discord a refusé de faire taire un joueur : une part du silence est sur l'honneur.

unmute-nothing =
    { $scope ->
        [server] Je n'ai trace d'aucune mise en sourdine sur ce serveur.
       *[you] Je n'ai trace d'aucune mise en sourdine vous concernant.
    } Si quelqu'un ne peut toujours pas parler, la modération peut y remédier à la main. En vocal, faites un clic droit sur le membre (appui long sur un téléphone) et décochez « Rendre muet sur le serveur ». Dans un salon, ouvrez Modifier le salon → Permissions et retirez l'entrée du membre.
unmute-done =
    { $scope ->
        [server] Tous ceux que j'avais fait taire sur ce serveur peuvent à nouveau parler.
       *[you] Tu peux à nouveau parler.
    } Une partie en cours continue, sur l'honneur.
unmute-remaining =
    { $count ->
        [one] **Il reste { $count } silence à lever :**
       *[other] **Il reste { $count } silences à lever :**
    }
unmute-in-voice = vocal de { $server }
unmute-away = levé dès son retour dans un salon vocal
unmute-denied = Discord ne me laisse pas la lever
unmute-pending = Discord est lent ; je continue d'essayer
unmute-by-hand-text = **Pour libérer quelqu'un dans un salon,** rends-moi **Gérer les rôles** (dans un salon, **Gérer les permissions**) et **Voir le salon**. Ou bien ouvre Modifier le salon → Permissions, choisis le membre, et remets sur le / neutre les ✗ des messages, des fils et des réactions.
unmute-by-hand-voice = **Pour libérer quelqu'un en vocal,** rends-moi **Rendre les membres muets**. Ou bien fais un clic droit sur le membre (appui long sur téléphone) et décoche Rendre muet sur le serveur.
unmute-shut-out = **Ce salon vocal m'est fermé.** Passe un instant dans un autre salon vocal, et je te rends la parole. Ou un admin peut m'y donner **Voir le salon**, **Se connecter** et **Rendre les membres muets**.
unmute-removed = **Je ne suis plus sur ce serveur.** Un admin peut me réinviter, ou rendre la parole à la main.
unmute-letter = Une partie t'a fait taire, et Discord ne me laisse pas annuler cela. `/maze rendre-la-parole` réessaie.
