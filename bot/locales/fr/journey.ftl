# The map of the learning path.

command-journey = voyage
command-journey-about = Ta carte du parcours, avec tes étoiles
button-journey = 🗺️ Mon voyage
journey-title = Notre voyage
journey-so-far = Étapes gagnées : { $won } sur { $steps } · ⭐ { $stars }
journey-complete = 🎉 **Tout le parcours est gagné !** ⭐ { $stars } sur { $most }. Place aux plateaux sans fin.
journey-end = 🎉👑 **C'était la dernière étape du parcours !** Le roi vous nomme Maîtres du labyrinthe.
journey-alt = Un chemin serpente dans la forêt jusqu'au roi. Étapes gagnées : { $won }. Ensuite : { $step }. La liste ci-dessous donne les étoiles de chaque étape.
journey-any-step = Jouer une autre étape…
journey-suits = 🗺️ Votre étape : { $step }
option-rules = Règles de la partie { $letter }
