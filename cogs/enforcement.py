"""The lobby's account of what silence will be enforced, and for whom."""

from bot import permissions
from bot.silence.reach import Reach, Text
from bot.words import Words, plain
from cogs.widgets import lines


def enforcement(words: Words, reach: Reach) -> str:
    points = []
    for text in Text:
        if names := [plain(member.name) for member in reach.members if reach.text(member) is text]:
            points.append(words(f"enforce-{text}", names=words.listed(names), count=len(names)))
    if not reach.settings.mute_voice:
        points.append(words("enforce-voice-off"))
    else:
        points.append(words("enforce-voice" if reach.server.mute_members else "enforce-no-voice"))
    if reach.in_thread:
        points.append(words("enforce-why-thread"))
    elif any(member.administrator for member in reach.members):
        points.append(words("enforce-why-administrator"))
    if reach.missing:
        points.append(words("enforce-missing", permissions=permissions.named(reach.missing, words)))
    return lines(words("enforce-title"), *(f"- {point}" for point in points))
