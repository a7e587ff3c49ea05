# A home in the server.

command-home = home
command-home-about = For admins: put a hub and a daily post in this channel
argument-hour = hour
argument-hour-about = The hour of the daily post, from 0 to 23 (default: 9)
argument-timezone = timezone
argument-timezone-about = Your time zone, or its city, such as Paris (default: UTC)
argument-off = off
argument-off-about = Take the hub away, and stop the daily post
home-greeting = 🐸 Hello! I host **Magic Maze Kids** and **Maze Racers**. `/magicmaze play` starts a game, and `/maze help` shows how.
    An admin can run `/maze home` in a channel, for a hub with Play buttons and a puzzle each day. Until then, I only post when asked.

## For the admin

home-on = 🏡 This channel is now my home. Pin the hub, if you like.
    The daily post comes at { $hour }:00, { $zone } time. The next one: { $when }. The same command changes that, or turns it off.
home-off = The hub and the daily post are off.
home-text-channel = My home must be in a text channel, and not in a thread or a voice room.
home-no-such-zone = I do not know that time zone. Name a region and its city, like { $near }.
home-which-zone = That hour in which time zone? Give that too, like `Europe/Paris`.
home-stopped = ⚠️ My hub and daily post in **{ $server }** have stopped. { $why }
    To start them again, run `/maze home` in a channel there.
home-channel-gone = Their channel was deleted.
home-lacks = In their channel I no longer have { $permissions }.

## The hub

home-title = ## 🏡 Come and play!
home-magic-maze = 🐸 Magic Maze Kids
home-maze-racers = 🏁 Maze Racers
home-tables = ### Open tables
home-no-tables = -# No table has a free seat just now. Open one!
home-entry = **{ $title }**
    { $host } · { $where } · free seats: { $count }
home-under-way = -# Under way. You can drop in.
home-more = -# …and { $count } more.
home-seated = You have a seat. The table is here: { $link }
home-cannot-see = That table is in a channel that you cannot see.
home-ping-me = 🔔 Ping me for games
home-pings-on = 🔔 I will ping you when a table needs players, at most once in { $hours } hours. Press again to stop.
home-pings-off = 🔕 I will not ping you any more.
home-pings-full = { $most } members have asked for pings here, which is the most.
home-ping = 🔔 { $host } is looking for players: { $link }

## The daily post

home-today = ## ☀️ { $date }
    Today's puzzle and maze are played in private, and your first try is ranked. The next ones come { $when }.
home-puzzle-podium = **🧩 Yesterday's puzzle**
home-maze-podium = **⏱️ Yesterday's maze**
