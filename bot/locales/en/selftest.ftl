command-selftest = selftest
command-selftest-about = Try pictures, direct messages and mutes on yourself (Manage Server)

selftest-running = ### ⏳ Testing…
    This takes a few seconds. I post a picture here and in your direct messages, and mute you for a moment.
selftest-message = 🔧 A self-test. This message removes itself.
selftest-alt = Test picture { $number }: a forest board.
selftest-audit-reason = Self-test that this member asked for
selftest-swap = Next picture
selftest-again = Test again
selftest-busy = A self-test is already running in this server. Try again when it is over.
selftest-rest = I rest for 15 seconds between self-tests. Try again { $when }.
selftest-expired = That self-test is over. Press **Test again** for a new one.

selftest-passed =
    ### ✅ { $count ->
        [one] 1 step passed
       *[other] { $count } steps passed
    }, none failed
selftest-failed =
    ### ⚠️ { $count ->
        [one] 1 step failed
       *[other] { $count } steps failed
    }
selftest-above = -# The full report is just above.
selftest-press = One more check: press this a few times, as fast as you would play.
selftest-copy = ### 🔧 Self-test
    For a bug report, long-press or right-click the block below and pick **Copy Text**. It names nobody.

## The report. Its lines hold 30 characters, and a step's name 19.

selftest-shard = Shard { $shard } (of { $shards })
selftest-gateway = Gateway: { $ms } ms
selftest-clock = Clock offset: { $ms } ms
selftest-channel = Channel: { $kind }
selftest-caller =
    Caller: { $role ->
        [owner] owner
        [administrator] administrator
       *[manager] manager
    }
selftest-missing =
    { $count ->
        [0] Missing permissions: none
       *[other] Missing permissions:
    }
selftest-unread = done, but not read back
selftest-rate-limit = limit { $limit }, reset in { $reset } s
selftest-presses = { $passed }/{ $count }, slowest { $ms } ms

selftest-step-answer = Private answer
selftest-step-by-token = Private picture
selftest-step-by-press = Picture on a press
selftest-step-database = Database
selftest-step-post = Channel picture
selftest-step-edit = Channel edit
selftest-step-echo = Echo of the edit
selftest-step-delete = Channel clean-up
selftest-step-dm = Direct message
selftest-step-dm-edit = DM edit
selftest-step-dm-delete = DM clean-up
selftest-step-text-mute = Text mute
selftest-step-text-unmute = Text unmute
selftest-step-voice-mute = Voice mute
selftest-step-voice-unmute = Voice unmute

selftest-why-not-pressed = not pressed yet
selftest-why-game-here = a game is running here
selftest-why-playing = caller is in a game
selftest-why-silent-game = a silent game is running
selftest-why-thread = in a thread
selftest-why-connecting = still connecting
selftest-why-voice-off = turned off in settings
selftest-why-not-in-voice = caller is not in voice
selftest-why-already-muted = caller was muted already
selftest-why-owed = an unmute is still owed
selftest-why-cannot-deny = the bot cannot write here
selftest-why-shut-out = no rights in voice channel
selftest-why-left-voice = caller left voice
selftest-why-differs = it read back otherwise
selftest-why-no-echo = nothing within 5 s
selftest-why-late = too late to answer
selftest-why-unbound = set, but does not bind

## What to do about it.

selftest-mend-game-here = That would disturb the game here. Try another channel.
selftest-mend-playing = That would disturb your game. Test again after it.
selftest-mend-silent-game = A silent game needs this server's voice mutes. Test again after it.
selftest-mend-thread = Discord cannot block writing in just one thread, so games here delete messages instead. Try it in a text channel.
selftest-mend-connecting = I am still connecting to this server. Test again in a minute.
selftest-mend-voice-off = This server has turned voice mutes off in `/maze settings`.
selftest-mend-not-in-voice = Join a voice channel, then test again.
selftest-mend-already-muted = A moderator has muted you, and I leave that as it is.
selftest-mend-owed = I still owe you an unmute. `/maze unmute` says why.
selftest-mend-cannot-deny = I can take away only what I may do myself. Give me **View Channel** and **Send Messages** here.
selftest-mend-shut-out = Discord allowed it, but a game would not try. { selftest-mend-voice-permission }
selftest-mend-left-voice = You left voice while muted. I lift the mute the moment you join again.
selftest-mend-differs = Discord accepted it, then showed something else. Unless a moderator or another bot stepped in, please report this.
selftest-mend-no-echo = Discord did not tell me of my own edit. I take that for a lost connection, so games here may pause by themselves. If it happens again, please report it.
selftest-mend-late = Your command reached me late. The bot's machine may be overloaded, or its connection slow.
selftest-mend-unbound = It was set and read back, but Discord lets the owner and administrators write anyway. In a game I delete their messages instead, if the settings and my permissions allow.
selftest-mend-permission = Check that I have { $permissions } here, in Edit Channel → Permissions.
selftest-mend-renamed = There, Manage Roles is called **Manage Permissions**.
selftest-mend-voice-permission = I need **Mute Members**, **View Channel** and **Connect** in your voice channel.
selftest-mend-still-muted = You may still be muted. I keep trying, and `/maze unmute` says more.
selftest-mend-database = My database is not working, and I mute nobody without a record in it. The host should run `mazehost doctor`.
selftest-mend-connection = No answer came in time. The host should check the machine's connection.
