command-forget = oublie-moi
command-forget-about = Effacer ton nom et tes résultats de ce bot
