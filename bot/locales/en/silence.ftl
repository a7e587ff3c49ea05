audit-reason = { $game } silence challenge, table { $table }, hosted by { $host } ({ $account })
window = ## 🗣️ You may talk!
    The next move brings back the silence.

enforce-title = 🔇 **During silence**
enforce-blocked = { $names } cannot write in this channel.
enforce-deleted = Messages from { $names } here are deleted, and count as fouls.
enforce-counted = Messages from { $names } here only count as fouls.
enforce-unclaimed =
    { $names } { $count ->
        [one] is
       *[other] are
    } not muted before pressing Join or making a move.
enforce-voice-muted = Muted in voice: { $names }.
enforce-voice-absent = Not in voice, and muted on joining a channel that I may enter: { $names }.
enforce-voice-shut-out = In a voice channel where I need View Channel, Connect and Mute Members, and so on their honour: { $names }.
enforce-voice-free = Voice is on your honour: { $names }.
enforce-voice-off = This server has turned voice mutes off.
enforce-why-thread = Discord does not let me block writing in just one thread.
enforce-why-administrator = Discord does not let me block the owner or an administrator.
enforce-missing = I could do more with { $permissions }.
silence-refused = ⚠️ Discord refused a mute, so part of the silence is on your honour.

unmute-nothing =
    { $scope ->
        [server] I have no record of a mute on anyone in this server.
       *[you] I have no record of a mute on you.
    } If someone still cannot talk, a moderator can free them by hand. In voice, right-click the member (long-press on a phone) and untick Server Mute. In a channel, open Edit Channel → Permissions and remove the member's entry.
unmute-done =
    { $scope ->
        [server] Everyone I had muted in this server can talk again.
       *[you] You can talk again.
    } A game that is still running goes on, on your honour.
unmute-remaining =
    { $count ->
        [one] **1 mute is still in place:**
       *[other] **{ $count } mutes are still in place:**
    }
unmute-in-voice = voice on { $server }
unmute-away = lifted the moment they join a voice channel
unmute-denied = Discord does not let me lift it
unmute-pending = Discord is slow; I keep trying
unmute-by-hand-text = **To free someone in a channel,** give me back **Manage Roles** (in a channel, **Manage Permissions**) and **View Channel**. Or open Edit Channel → Permissions, pick the member, and turn the ✗ on sending messages, threads and reactions back to the neutral /.
unmute-by-hand-voice = **To free someone in voice,** give me back **Mute Members**. Or right-click the member (long-press on a phone) and untick Server Mute.
unmute-shut-out = **The voice channel is closed to me.** Join another voice channel for a moment, and I lift the mute. Or an admin can give me **View Channel**, **Connect** and **Mute Members** in that one.
unmute-removed = **I am no longer in that server.** An admin can invite me back, or lift the mute by hand.
unmute-letter = A game muted you, and Discord does not let me undo that. `/maze unmute` tries again.
