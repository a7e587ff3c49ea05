"""The checks that need no Discord: the settings, the database and the web port."""

import os
from collections.abc import Mapping
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from bot.cli.doctor.report import Report
from bot.config import address, settings
from bot.config.settings import WebSettings
from bot.store.backup.checkup import Checkup, examine
from bot.web.server import PortTaken, Web

_ENV = Path(".env")


def check_settings(report: Report, values: Mapping[str, str]) -> None:
    source = f"{_ENV.absolute()} and the environment" if _ENV.is_file() else "the environment"
    report.fine(f"Settings come from {source}.")
    for oddity in settings.oddities():
        report.warn(oddity)
    if os.name == "posix" and _ENV.is_file() and _ENV.stat().st_mode & 0o004:
        report.warn("Every user of this machine can read .env. The next start puts a stop to that.")
    with report.checking():
        report.fine(f"At most {settings.most_tables_of(values)} tables at once.")
    with report.checking():
        days = settings.keep_days_of(values)
        report.fine(f"Ended games are kept for {f'{days} days' if days else 'ever'}.")


async def check_database(report: Report, values: Mapping[str, str]) -> Checkup | None:
    with report.checking():
        where = settings.database_of(values)
        report.secrets += address.secrets(where)
        with report.checking():
            address.require_lasting(where, values)
        found = await examine(where)
        report.fine(f"Games are kept in {address.in_full(where)}: {found}.")
        for line in found.damage:
            report.fault(line)
        return found
    return None


async def check_port(report: Report, web: WebSettings | None, *, running: bool) -> None:
    if web is None:
        report.fine("Off. Set WEB_PORT for touch screens, stream overlays, health and metrics.")
        return
    public = web.play_url or web.url
    if _is_own_machine(urlsplit(public).hostname or "" if public else web.host):
        report.warn(
            "Touch links will work only on this machine. For phones, set WEB_URL to an address "
            "that they can reach, or run mazehost setup with Tailscale installed."
        )
    trial = Web(web)
    try:
        await trial.open()
        report.fine(f"Port {web.port} is free. Overlays will be at {trial.url}.")
    except PortTaken:
        if not running:
            raise
        report.fine(f"Port {web.port} is in use, as it should be while the bot runs.")
    finally:
        await trial.close()


def _is_own_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
