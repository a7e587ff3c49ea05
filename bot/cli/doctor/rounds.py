"""Every check, in the order in which a start would meet the faults."""

import asyncio
import logging

from bot.cli.doctor import account, machine
from bot.cli.doctor.report import Report
from bot.config import settings
from bot.config.discord_token import token_of
from bot.config.setup_error import SetupError


def run(only: int | None) -> bool:
    """Whether no fault was found."""
    # The report says it better than the libraries' own warnings.
    logging.disable()
    report = Report()
    try:
        asyncio.run(make(report, only))
    except Exception:
        report.crash()
    report.conclude()
    return not report.faults


async def make(report: Report, only: int | None) -> None:
    report.section("Settings")
    try:
        values = settings.gather()
    except SetupError as error:
        report.fault(str(error))
        report.skipped("The other checks need the settings.")
        return
    report.secrets += values.get("DISCORD_TOKEN", "").split()[-1:]
    machine.check_settings(report, values)

    report.section("Database")
    found = await machine.check_database(report, values)

    report.section("Web port")
    with report.checking():
        await machine.check_port(
            report, settings.web_of(values), running=bool(found and found.held)
        )

    report.section("Discord")
    with report.checking():
        blank = settings.database_of(values) if found and found.blank else None
        await account.check(report, token_of(values), only, blank)
