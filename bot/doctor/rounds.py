"""Every check, in the order in which a start would meet the faults."""

from bot import settings
from bot.discord_token import token_of
from bot.doctor import account, machine
from bot.doctor.report import Report


async def make(report: Report, only: int | None) -> None:
    report.section("Settings")
    try:
        values = settings.gather()
    except settings.SetupError as error:
        report.fault(str(error))
        report.skipped("The other checks need the settings.")
        return
    report.secrets += values.get("DISCORD_TOKEN", "").split()[-1:]
    machine.check_settings(report, values)

    report.section("Database")
    running = await machine.check_database(report, values)

    report.section("Web port")
    with report.checking():
        await machine.check_port(report, settings.web_of(values), running=running)

    report.section("Discord")
    with report.checking():
        await account.check(report, token_of(values), only)
