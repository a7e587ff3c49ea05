# Pourquoi Discord refuse : un message par `bot.failures.Cause`.

cause-passing = Discord a des difficultés, ou me ralentit. Voir discordstatus.com.
cause-expired = Discord n'attendait plus ma réponse.
cause-already-answered = Une autre copie de moi a répondu avant. L'hébergeur du bot doit n'en lancer qu'une.
cause-channel-gone = Le salon n'existe plus.
cause-message-gone = Quelque chose supprime mon message. Si c'est un bot de modération, dis-lui d'épargner les miens.
cause-member-gone = Ce membre n'est plus sur le serveur.
cause-overwrite-gone = Quelqu'un avait déjà retiré cette entrée de permissions.
cause-not-in-voice = Discord ne coupe et ne rend le micro que dans un salon vocal.
cause-old-message = Discord limite les modifications des anciens messages.
cause-bad-emoji = Discord a refusé une de mes icônes.
cause-no-access = Je ne vois pas ce salon. Un admin peut m'y donner **Voir le salon**. Pour me faire entrer dans un fil privé, mentionne-moi dedans.
cause-permission = Il m'y manque une permission. `/maze autotest` montre laquelle à un admin.
cause-two-factor = Ce serveur exige la double authentification pour modérer. Active-la sur le compte qui possède le bot.
cause-thread-closed = Le fil est archivé ou verrouillé. Un modérateur peut le rouvrir.
cause-too-many-threads = Ce serveur a autant de fils actifs que Discord le permet. Un modérateur peut en fermer.
cause-too-many-reactions = D'autres réactions prennent sans cesse la place de mes flèches. N'en mettez pas sur le plateau, ou jouez avec les boutons.
cause-too-many-overwrites = Ce salon a autant d'entrées de permissions que Discord le permet. Retires-en, ou change de salon.
cause-uploads-off = Discord a désactivé l'envoi de fichiers sur ce serveur, et mes plateaux sont des images. Son propriétaire peut en demander la raison à l'assistance de Discord.
cause-too-large = L'image est plus lourde que ce que ce serveur accepte.
cause-filtered = Un filtre a bloqué mon message, peut-être à cause du nom d'un joueur. Un admin peut exempter mon rôle dans AutoMod.
cause-dms-closed = Les messages privés me sont fermés. Autorise-les dans les paramètres de confidentialité de ce serveur, ou débloque-moi. Maze Racers fonctionne aussi sans eux, en privé dans le salon.
cause-too-many-dms = Discord trouve que j'ouvre des messages privés trop vite.
cause-restricted = Discord a restreint mon compte ou mon adresse. L'hébergeur du bot doit lancer `mazehost doctor`.
cause-unknown = Discord a refusé, pour une raison que je ne connais pas. Elle figure dans le journal du bot ; merci de la signaler.

obstacle-paused = ⚠️ La partie dans { $channel } est en pause, car je n'ai pas pu l'afficher. Tout le monde peut parler. Appuie sur Reprendre une fois ceci réglé :
obstacle-closed = ⚠️ La table dans { $channel } est fermée, car je n'ai pas pu l'afficher.
obstacle-stale = ⚠️ Je n'arrive pas à tenir à jour la table dans { $channel }.
obstacle-note = ⚠️ **Je n'ai pas pu montrer cette table à tout le monde.**
not-shown = Je n'ai pas pu afficher cela.
no-bot-member = Seules mes commandes ont été ajoutées à ce serveur, pas moi. Un admin peut [m'ajouter]({ $link }).
cause-hidden = Un joueur ne voit plus ce salon. Un admin peut lui en rendre l'accès, ou l'hôte peut le retirer dans le menu.
