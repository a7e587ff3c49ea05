"""Checks request bodies against Discord's OpenAPI description, which is not part of the project."""

import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema_rs

from tests.support import ROOT

SPEC = Path(
    os.environ.get("DISCORD_OPENAPI") or ROOT.parent / "shared" / "discord-openapi" / "openapi.json"
)
_INTEGERS = {"allow", "deny", "default_member_permissions"}


@cache
def _spec():
    return json.loads(SPEC.read_text(encoding="utf-8"))


@cache
def _routes():
    # Literal segments first, so that `@original` is not taken for a message id.
    paths = sorted(_spec()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]


@cache
def _validator(method, route):
    content = _spec()["paths"][route][method].get("requestBody", {}).get("content")
    if not content:
        return None
    schema = content["application/json"]["schema"]
    return jsonschema_rs.Draft202012Validator({**schema, "components": _spec()["components"]})


def _as_specified(value, key=None):
    """Discord takes ids and permission sets in two forms, and the spec describes only one."""
    if isinstance(value, list):
        return [_as_specified(item, key) for item in value]
    if isinstance(value, dict):
        fields = {name: _as_specified(item, name) for name, item in value.items()}
        if key in ("attachments", "emoji", "default_values") and fields.get("id") is not None:
            fields["id"] = str(fields["id"])
        return fields
    if key == "recipient_id":
        return str(value)
    return int(value) if key in _INTEGERS and value is not None else value


def problems(method, path, body):
    method = method.lower()
    routes = (r for pattern, r in _routes() if pattern.fullmatch(path))
    route = next((r for r in routes if method in _spec()["paths"][r]), None)
    if route is None:
        return [f"{method} {path} is not a route"]
    validator = _validator(method, route)
    if validator is None or body is None:
        return []
    errors = validator.iter_errors(_as_specified(body))
    return [f"{method} {route}: {error.instance_path}: {error.message[:500]}" for error in errors]
