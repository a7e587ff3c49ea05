"""What the bot is allowed in one server, and how an admin mends it."""

from collections.abc import Iterable, Sequence

import discord

from bot.cli.doctor.report import Report
from bot.messages.permissions import INVITED_WITH, invite_url, missing
from bot.words import words_in

_WITHOUT = {
    "send_messages_in_threads": "no game can be played in a thread",
    "create_public_threads": "tournaments and a thread for each table are refused",
    "add_reactions": "reaction controls are refused",
    "read_message_history": "reaction controls are refused",
    "manage_roles": "messages cannot be blocked during silence",
    "manage_messages": "messages that cannot be blocked stay up",
    "mute_members": "voice is not muted during silence",
    "connect": "voice is not muted during silence",
    "view_audit_log": "banned members stay on the leaderboards",
}
_HIDDEN = "Discord does not list the channels that are hidden from the bot."
_IN_A_CHANNEL = {
    # Discord's name for Manage Roles there.
    "manage_roles": "Manage Permissions",
    "mute_members": "View Channel, Connect and Mute Members",
}
_SERVER_WIDE = ("connect", "view_audit_log")
_MOST_NAMED = 5


def check(
    report: Report,
    me: discord.Member,
    channels: Sequence[discord.abc.GuildChannel],
    application: int,
) -> None:
    held, link = me.guild_permissions, invite_url(application, me.guild.id)
    mend = f"Grant that to the bot's role in Server Settings > Roles, or open {link}"
    texts = {c: c.permissions_for(me) for c in channels if isinstance(c, discord.TextChannel)}
    shut = {c: lacking for c, here in texts.items() if (lacking := missing(here, in_thread=False))}
    reasons = _some(
        f"in #{channel} the bot lacks {_named(names)}" for channel, names in shut.items()
    )
    if len(shut) < len(texts):
        count = f"Games can open in {len(texts) - len(shut)} of {len(texts)} text channels"
        report.fine(f"{count}{f'; {reasons}' if shut else ''}. {_HIDDEN}")
    elif lacking := missing(held, in_thread=False):
        report.fault(f"No game can open, since the bot lacks {_named(lacking)}. {mend}")
    else:
        report.fault(
            f"No game can open: {reasons or 'the bot sees no text channel'}. Allow the bot View "
            "Channel, Send Messages and Attach Files in one, under Edit Channel > Permissions."
        )

    if lacking := [name for name in _WITHOUT if not getattr(held, name)]:
        losses = "; ".join(dict.fromkeys(_WITHOUT[name] for name in lacking))
        report.warn(f"The bot lacks {_named(lacking)}, so {losses}. {mend}")
    elif held >= INVITED_WITH:
        report.fine("The bot's roles have every permission that it asks for.")
    if held.administrator and me.guild.owner_id != me.id:
        report.warn("The bot has Administrator, which it does not need. Take that from its roles.")

    for name in (name for name in _WITHOUT if getattr(held, name) and name not in _SERVER_WIDE):
        voices = (c for c in channels if isinstance(c, discord.VoiceChannel))
        places = voices if name == "mute_members" else (c for c in texts if c not in shut)
        if denied := [f"#{c}" for c in places if not getattr(c.permissions_for(me), name)]:
            report.warn(
                f"In {_some(denied)}, {_WITHOUT[name]}. If games are played there, allow the bot "
                f"{_IN_A_CHANNEL.get(name) or _named([name])} under Edit Channel > Permissions."
            )
    if me.guild.mfa_level is discord.MFALevel.require_2fa:
        report.warn(
            "This server requires two-factor authentication for moderation. Unless the bot's "
            "owner has it on, the bot can neither block nor delete messages during silence."
        )


def _named(permissions: Iterable[str]) -> str:
    words = words_in("en")
    return words.listed(words(f"permission-{name}") for name in permissions)


def _some(items: Iterable[str]) -> str:
    every = list(items)
    more = len(every) - _MOST_NAMED
    return ", ".join(every[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
