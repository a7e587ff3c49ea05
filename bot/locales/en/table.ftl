# What every game shares.

## Commands

command-maze-about = Help, settings and tools for the maze games
command-help = help
command-help-about = How to start, and what the commands do
command-stop = stop
command-stop-about = Stop the table in this channel, or the one you host
command-unmute = unmute
command-unmute-about = Lift any mute that a game has left on you (with Manage Channels: on anyone here)
command-settings = settings
command-settings-about = Choose the language, where games open, and how silence is enforced
command-tables = tables
command-tables-about = List and stop this server's tables
command-play = play
argument-language = language
argument-language-about = The language that the table speaks

## Buttons

button-join = Join
button-take-seat = Take a free seat
button-extra-seat = Add a seat (same screen)
button-add-computer = 🤖 Add a computer
button-remove-computer = Remove 🤖
button-text = Text view (for screen readers)
button-replay = Replay
button-leave = Leave
button-start = Start
button-options = Options
button-menu = Menu
button-pause = Pause
button-resume = Resume
button-bottom = Bring the board down
button-rules = Rules
button-lock = Lock the seats
button-unlock = Unlock the seats
button-stop = Stop the table
button-go-on = Go on without the host
button-keep = Keep playing
button-yes-end = End it
button-yes-leave = Leave it
button-yes-concede = Concede
button-again = Again
button-next = Next
button-earlier = Previous page
button-later = Next page

## The lobby and the menu

lobby-host = host
animal-panda = Panda
animal-tiger = Tiger
animal-koala = Koala
animal-penguin = Penguin
lobby-locked = 🔒 The seats are locked.
lobby-awaited = ⏳ Yet to press Join: { $names }
lobby-free-seats =
    { $count ->
        [0] The table is full. The host can press Start.
        [one] 1 seat is free. Press Join, or start without it.
       *[other] { $count } seats are free. Press Join, or start without them.
    }
menu-title = **Table menu**
menu-host-away = { $host }, the host, has pressed nothing for some minutes.
rules-legend-alt = The pieces and signs of the game in numbered rows, which are named below.
menu-remove = Remove a player…
options-title = **Options**
status-paused = ⏸️ **Paused.** Any player can press Resume.
status-interrupted = ⏸️ **Paused** while I was away. Nothing is lost: press Resume.
stopped = The table is stopped.
ask-end = **End this game?** It cannot be taken up again.
ask-leave = **Leave this game?** The others play on.
ask-concede = **Concede the match?** The other side wins it.
ask-rival = Removing a rival ends the match, and it is your side that loses.
ask-loss = It counts as a loss in your records.
nothing-to-stop = There is no table in this channel, and you are not hosting one.
ended-stopped = This table was stopped.
ended-empty = Everybody has left this table.

## Opening a table

hosting-elsewhere = You already host a table: { $link }
    Leave it or stop it, then try again.
in-a-match = You are already in a match: { $link }
    You can be in one at a time.
missing-permissions =
    I cannot host a game here without the { $permissions } { $count ->
        [one] permission
       *[other] permissions
    }. Ask an admin, or try another channel.
other-channels = On this server, tables open only in { $channels }.
other-roles = On this server, it takes one of these roles to host: { $roles }.
barred-here = An admin has barred you from this server's tables.
opened-in-thread = Your table is in { $thread }.
no-thread = Discord would not open a thread for the table.
servers-only = This works only in a server.
moderators-only = This takes the Manage Messages or Manage Channels permission, in a server.
managers-only = This takes the Manage Server permission.

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-create_private_threads = Create Private Threads
permission-attach_files = Attach Files
permission-add_reactions = Add Reactions
permission-read_message_history = Read Message History
permission-manage_roles = Manage Roles
permission-manage_messages = Manage Messages
permission-mute_members = Mute Members
permission-connect = Connect
permission-view_audit_log = View Audit Log

## Refusals

refusal-over = That game is over.
refusal-started = The game has already started.
refusal-not-started = The game has not started yet.
refusal-paused = The game is paused. Press { BUTTON("button-resume", $shown_in) } first.
refusal-counting = One moment: the game goes on after a count of three.
refusal-waiting = Not everyone has pressed { BUTTON("button-join", $shown_in) } yet. Wait for them, or remove them from the Menu.
refusal-no-drop-in = This game has started. To keep it fair, nobody can join it now.
refusal-not-paused = The game is not paused.
refusal-already-paused = The game is already paused.
refusal-not-seated = You are not at this table. If a seat is free, take it from the Menu.
refusal-already-seated = You already have a seat. Sharing your screen with someone? Press “{ BUTTON("button-extra-seat", $shown_in) }”.
refusal-one-seat-each = You already have a seat.
refusal-no-such-player = That player is no longer at the table.
refusal-full = Every seat is taken.
refusal-locked = The seats are locked.
refusal-barred = You were removed from this table.
refusal-host-only = Only the host or a moderator can do that. If the host is away for 3 minutes, see the Menu.
refusal-players-only = Only a player or a moderator can do that.
refusal-stale = That press came just before the game started over, so it did not count.
refusal-not-stored = I could not save that to my database, so nothing changed. Try again in a moment.
table-held = ⚠️ **I cannot write to my database, so the game is held where it was.** Everyone may talk. If this lasts, tell whoever hosts me.
table-streamed = -# 📡 This table is being streamed.
refusal-overloaded = I have more games than I can keep up with, so that press did not count. Try again, or pause from the Menu.
too-many-tables = I am hosting as many tables as I can. Try again in a few minutes.
refusal-closing = I am restarting. Your game is safe; try again in a moment.
unknown-button = I do not know that button. Use the newest message of the table.
unexpected-error = Something went wrong on my side. Try again, and tell the bot's host if it goes on.

## Server settings

settings-title = ### Server settings
    -# Each choice is saved at once.
settings-language = **Language of new tables**
settings-language-auto = Automatic: the server's, else the host's
settings-channels = **Where tables may open**
settings-any-channel = In any channel
settings-roles = **Who may host** (the daily puzzle is open to all)
settings-any-role = Anyone
settings-own_thread-on = Each table opens in its own thread
settings-own_thread-off = Tables open in the channel itself
settings-silence = **Silence challenges**
settings-mute_voice-on = Mute players in voice
settings-mute_voice-off = Never mute anyone in voice
settings-delete_messages-on = Delete what cannot be blocked
settings-delete_messages-off = Never delete messages; only count fouls
settings-barred = **Barred from the tables and the leaderboards**
settings-bar = Bar a member…
settings-unbar = Lift a bar…
settings-bar-self = You cannot bar yourself.
settings-bar-playing = You are in a game or a tournament with that member. Finish it or leave it first, or ask another admin.
settings-bar-full = At most { $most } members can be barred. Lift a bar first.

tables-title =
    { $count ->
        [0] No table is open on this server.
        [one] **1 open table**
       *[other] **{ $count } open tables**
    }
tables-entry =
    { $game } · { $link }
    Host: { $host } · { $players } seated · { $phase ->
        [lobby] in the lobby
        [paused] paused
       *[running] playing
    }

## Places

direction-north = North
direction-south = South
direction-west = West
direction-east = East
alt-place = { $thing } on { $cell }.
as-written = { $text }
file-gone = Discord no longer has that file. Attach it anew.
table-elsewhere = You already have a table outside Discord. End that one first.

## Tables that are put away, private or in the way

button-second = Open a second table
ended-idle = This game was left alone for too long, so it has closed.
command-continue = continue
command-continue-about = Bring back a game that you have put away
button-put-away = Put away for later
button-continue = Continue
put-away = 📦 Put away for { $names }. Continue here, or with `/maze continue` in any channel of the server.
continue-title = ### 📦 Your games that are put away
continue-none = You have no game put away. Pause one, and it waits for you.
continue-elsewhere = -# It can only be continued in its own server.
continue-not-yours = Only its players can continue this game, in a channel of its server.
too-many-put-away = You have { $most } games put away, which is the most. Finish or stop one first, with `/maze continue`.
refusal-put-away = That game is put away. Its players can bring it back with `/maze continue`.
refusal-not-put-away = That game is out already.
refusal-paused-just-now = The others get 5 minutes to resume before it can be put away.
refusal-rival-awaited = The match goes on when the other side presses { BUTTON("button-resume", $shown_in) }.
button-own = My board
button-invite-friends = 👋 Invite friends
private-alone = Only you see this table. Press Start, or invite friends first.
private-invitation = Play it with { $names }! Only the players see the board.
private-playing = Being played in private by { $names }.

channel-taken = This channel already has a table: { $link }
    A second table needs a thread or another channel. A paused game makes way after 5 minutes.
put-away-own = 📦 This game is put away. `/maze continue`, in its server, brings it back.
refusal-join-in-pause = This game is paused. You can take a seat once its players have resumed it.
