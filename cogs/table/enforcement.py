"""The lobby's account of what silence will be enforced, and for whom."""

from bot.messages import permissions
from bot.silence.reach import Reach, Text, Voice
from bot.words import Words, plain
from cogs.widgets import lines


def enforcement(words: Words, reach: Reach) -> str:
    points = []
    for kind in (*Text, *Voice):
        held = (m for m in reach.members if kind in (reach.text(m), m.claimed and reach.voice(m)))
        if names := [plain(member.name) for member in held]:
            points.append(words(f"enforce-{kind}", names=words.listed(names), count=len(names)))
    if not reach.settings.mute_voice:
        points.append(words("enforce-voice-off"))
    causes = dict.fromkeys([*(cause for _, cause in reach.refusals), reach.deletion_refused])
    points += [words(f"cause-{cause}") for cause in causes if cause]
    if reach.in_thread:
        points.append(words("enforce-why-thread"))
    elif any(member.administrator for member in reach.members):
        points.append(words("enforce-why-administrator"))
    if reach.missing:
        points.append(words("enforce-missing", permissions=permissions.named(reach.missing, words)))
    return lines(words("enforce-title"), *(f"- {point}" for point in points))
