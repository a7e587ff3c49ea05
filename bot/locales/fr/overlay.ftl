command-overlay = incrustation
command-overlay-about = Obtenir ou révoquer l'incrustation OBS de ce salon (Gérer les salons)
