command-selftest = autotest
command-selftest-about = Essayer sur toi les images, les messages privés et le silence (Gérer le serveur)
