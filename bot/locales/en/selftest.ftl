command-selftest = selftest
command-selftest-about = Try pictures, direct messages and mutes on yourself (Manage Server)
