"""simcord's messages as the page shows them. `static/types.js` gives the shapes."""

from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from discord import ButtonStyle
from discord import ComponentType as Kind
from PIL import Image
from simcord.backend.models import Message, Reaction

from bot.cli.demo import markup, spoken
from bot.cli.demo.guild import Guild
from bot.words import LANGUAGES, words_in

Json = dict[str, Any]

_THREAD_CREATED = 18


def shown(guild: Guild, message: Message) -> Json:
    return _Showing(guild, message).whole()


def _spoken(control: str, emoji: str) -> dict[str, str]:
    return {each: spoken.name(words_in(each), control, emoji) for each in LANGUAGES}


def _emoji(emoji: Json | None) -> markup.Node:
    if emoji and emoji.get("id"):
        return ["img", {"class": "emoji", "src": f"icons/{emoji['id']}", "alt": ""}]
    return emoji["name"] if emoji else ""


def _reaction(reaction: Reaction) -> Json:
    name, _, number = reaction.emoji.partition(":")
    return {
        "key": reaction.emoji,
        "emoji": _emoji({"name": name, "id": number}),
        "spoken": _spoken("", name),
        "by": list(map(str, reaction.user_ids)),
    }


class _Showing:
    def __init__(self, guild: Guild, message: Message) -> None:
        self._guild = guild
        self._backend = guild.env.backend
        self._message = message

    def whole(self) -> Json:
        message, content = self._message, self._message.content
        if message.type == _THREAD_CREATED and message.system_metadata:
            content = f"🧵 <#{message.system_metadata.channel_id}>"
        parts = [self._text(content)] if content else []
        parts += [part for each in message.components for part in self._parts(each)]
        if not message.components:
            parts += [self._file(each["url"]) for each in message.attachments]
        readers = [str(each) for each in self._guild.members if message.visible_to(each)]
        return {
            "id": str(message.id),
            "author": str(message.author_id),
            "reader": readers[0] if message.is_ephemeral else None,
            "parts": parts,
            "reactions": [_reaction(each) for each in message.reactions if each.user_ids],
        }

    def _parts(self, component: Json) -> list[Json]:
        inner: list[Json] = component.get("components", [])
        match Kind(component["type"]):
            case Kind.text_display:
                return [self._text(component["content"])]
            case Kind.media_gallery:
                return [self._picture(item) for item in component["items"]]
            case Kind.file:
                return [self._file(component["file"]["url"])]
            case Kind.button:
                return [{"kind": "row", "buttons": [self._button(component)]}]
            case Kind.action_row if inner[0]["type"] == Kind.button.value:
                return [{"kind": "row", "buttons": list(map(self._button, inner))}]
            case Kind.action_row:
                return [self._list(inner[0])]
        held = [*inner, *filter(None, [component.get("accessory")])]
        return [part for each in held for part in self._parts(each)]

    def _text(self, text: str) -> Json:
        return {"kind": "text", "nodes": markup.tree(text, self._name_of)}

    def _name_of(self, number: int) -> str:
        backend = self._backend
        roles = backend.get_guild(self._guild.handle.id).roles
        thing = backend.users.get(number) or backend.channels.get(number) or roles.get(number)
        return (thing and thing.name) or "…"

    def _attachment(self, url: str) -> Json:
        name = url.rpartition("/")[2]
        return next(each for each in self._message.attachments if each["filename"] == name)

    def _file(self, url: str) -> Json:
        attachment = self._attachment(url)
        source = f"files{urlsplit(attachment['url']).path}"
        return {"kind": "file", "src": source, "name": attachment["filename"]}

    def _picture(self, item: Json) -> Json:
        url = item["media"]["url"]
        data = self._backend.cdn.get(self._attachment(url)["url"]) or b""
        width, height = Image.open(BytesIO(data)).size
        alt = item.get("description") or ""
        return self._file(url) | {"kind": "picture", "alt": alt, "width": width, "height": height}

    def _button(self, button: Json) -> Json:
        control, emoji = button.get("custom_id", ""), button.get("emoji")
        return {
            "control": control,
            "label": button.get("label") or "",
            "emoji": _emoji(emoji),
            "spoken": _spoken(control, emoji["name"]) if emoji else {},
            "style": ButtonStyle(button["style"]).name,
            "disabled": bool(button.get("disabled")),
            "link": markup.target(button["url"]) if button.get("url") else None,
        }

    def _list(self, select: Json) -> Json:
        picked = {str(each["id"]) for each in select.get("default_values") or ()}
        options = select.get("options") or [
            {"value": value, "label": thing.name, "default": value in picked}
            for value, thing in self._guild.pickable(select["type"]).items()
        ]
        return {
            "kind": "list",
            "control": select["custom_id"],
            "placeholder": select.get("placeholder") or "",
            "disabled": bool(select.get("disabled")),
            "many": select.get("min_values", 1) == 0 or select.get("max_values", 1) > 1,
            "options": [
                {
                    "value": each["value"],
                    "label": each["label"],
                    "about": each.get("description") or "",
                    "emoji": _emoji(each.get("emoji")),
                    "picked": bool(each.get("default")),
                }
                for each in options
            ],
        }
