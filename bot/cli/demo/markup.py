"""Discord's markdown as a tree for the page, which never gets markup as text.

A node is a string, or a list of a tag, its attributes and its children.
"""

import re
from collections.abc import Callable
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

Node = str | list[Any]

_CODE = re.compile(r"<(t:|:\w+:|@&|@|#)(\d+)(?::\w)?>")
_SPOILER = re.compile(r"\|\|(`[^`]+`)\|\|")
"""Nobody streams the demo, so it hides no overlay's address."""
_JUMP = re.compile(r"https://discord\.com/channels/[^/]+/(\d+)(?:/(\d+))?")


def _subtext(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith("-# ", start):
        return False
    if not silent:
        state.push("subtext_open", "small", 1)
        inline = state.push("inline", "", 0)
        inline.content, inline.children = state.src[start + 3 : state.eMarks[line]], []
        state.push("subtext_close", "small", -1)
        state.line = line + 1
    return True


def _code(state: StateInline, silent: bool) -> bool:
    """A time, an emoji or a mention."""
    if not (found := _CODE.match(state.src, state.pos)):
        return False
    if not silent:
        token = state.push("discord", "", 0)
        token.markup, token.content = found.groups()
    state.pos = found.end()
    return True


_PARSER = MarkdownIt("zero", {"linkify": True}).enable(
    ["heading", "fence", "list", "emphasis", "backticks", "escape", "newline", "link", "linkify"]
)
_PARSER.enable("autolink")
_PARSER.block.ruler.before("list", "subtext", _subtext, {"alt": ["paragraph"]})
_PARSER.inline.ruler.push("discord", _code)
if _PARSER.linkify:
    _PARSER.linkify.set({"fuzzy_link": False, "fuzzy_email": False})


def target(url: str) -> dict[str, str]:
    """A link to Discord leads to that place in the demo."""
    if found := _JUMP.fullmatch(url):
        return {"data-chat": found[1], "data-message": found[2] or ""}
    return {"href": url, "target": "_blank", "rel": "noreferrer"}


def tree(text: str, name_of: Callable[[int], str]) -> list[Node]:
    """`name_of` names the member, role or chat that has this id."""

    def jump(attributes: dict[str, str], *label: Node) -> Node:
        name = f"#{name_of(int(attributes['data-chat']))}"
        return ["button", {"class": "mention", **attributes}, *(label or [name])]

    def code(kind: str, number: str) -> Node:
        if kind == "t:":
            return ["time", {"data-at": number}]
        if kind == "#":
            return jump({"data-chat": number})
        if kind.startswith("@"):
            return ["span", {"class": "mention"}, f"@{name_of(int(number))}"]
        name = kind.strip(":").rpartition("_")[0]
        return ["img", {"class": "emoji", "src": f"icons/{number}", "alt": name}]

    def children(parent: SyntaxTreeNode) -> list[Node]:
        return [convert(child) for child in parent.children]

    def convert(node: SyntaxTreeNode) -> Node:
        match node.type:
            case "text":
                return node.content
            case "discord":
                return code(node.markup, node.content)
            case "softbreak" | "hardbreak":
                return ["br", {}]
            case "fence" | "code_inline":
                return ["pre" if node.block else "code", {}, node.content]
            case "link":
                where = target(str(node.attrs["href"]))
                if "href" in where:
                    return ["a", where, *children(node)]
                return jump(where) if node.markup == "linkify" else jump(where, *children(node))
            case "heading":
                return ["p", {"class": "heading"}, *children(node)]
        return [node.tag or "span", {}, *children(node)]

    return children(SyntaxTreeNode(_PARSER.parse(_SPOILER.sub(r"\1", text))))
