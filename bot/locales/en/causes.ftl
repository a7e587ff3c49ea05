# Why Discord refuses: one message for each `bot.failures.Cause`.

cause-passing = Discord is in trouble, or is slowing me down. See discordstatus.com.
cause-expired = Discord had stopped waiting for my answer.
cause-already-answered = Another copy of me answered first. The bot's host should run only one.
cause-channel-gone = The channel no longer exists.
cause-message-gone = Something keeps deleting my message. If it is a moderation bot, have it leave mine alone.
cause-member-gone = That member is no longer in the server.
cause-overwrite-gone = Somebody had already removed that permission entry.
cause-not-in-voice = Discord mutes and unmutes only someone who is in a voice channel.
cause-old-message = Discord limits edits of old messages.
cause-bad-emoji = Discord did not take one of my icons.
cause-no-access = I cannot see this channel. An admin can give me **View Channel** in it. To let me into a private thread, mention me there.
cause-permission = I lack a permission there. `/maze selftest` shows an admin which.
cause-two-factor = This server requires two-factor authentication to moderate. Turn it on for the account that owns the bot.
cause-thread-closed = The thread is archived or locked. A moderator can reopen it.
cause-too-many-threads = This server has as many active threads as Discord allows. A moderator can close some.
cause-too-many-reactions = Other reactions keep taking the room that my arrows need. Leave them off the board, or play with buttons.
cause-too-many-overwrites = This channel has as many permission entries as Discord allows. Remove some, or use another.
cause-uploads-off = Discord has turned uploads off in this server, and my boards are pictures. The server's owner can ask Discord's support why.
cause-too-large = The picture is larger than this server takes.
cause-filtered = A filter blocked my message, perhaps for a player's name. An admin can exempt my role in AutoMod.
cause-dms-closed = Direct messages are closed to me. Allow them in this server's Privacy Settings, or unblock me. Maze Racers also works without them, privately in the channel.
cause-too-many-dms = Discord says that I open direct messages too fast.
cause-restricted = Discord has restricted my account or my address. The bot's host should run `mazehost doctor`.
cause-unknown = Discord refused, for a reason that I do not know. The bot's log has it; please report it.

obstacle-paused = ⚠️ The game in { $channel } is paused, since I could not show it. Everyone may talk. Press Resume once this is mended:
obstacle-closed = ⚠️ The table in { $channel } has closed, since I could not show it.
obstacle-stale = ⚠️ I cannot keep the table in { $channel } up to date.
obstacle-note = ⚠️ **I could not show this table to everyone.**
not-shown = I could not show that.
no-bot-member = Only my commands were added to this server, and not I. An admin can [add me]({ $link }).
cause-hidden = A player can no longer see this channel. An admin can let them back in, or the host can remove them in the menu.
