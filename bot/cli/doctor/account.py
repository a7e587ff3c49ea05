"""The checks on Discord's side. They only read, and use no gateway connection."""

import asyncio

import discord

from bot.cli.doctor import servers
from bot.cli.doctor.report import Report
from bot.config.address import Address
from bot.config.discord_token import PORTAL
from bot.messages.permissions import invite_url
from bot.startup.continuity import require_first_run
from bot.startup.login import explained, log_in

_PATIENCE_SECONDS = 30


async def check(report: Report, token: str, only: int | None, blank: Address | None) -> None:
    """`blank` is the database, if it holds nothing."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        with explained(token):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await log_in(client, token)
                application = await _check_application(report, client)
                if blank:
                    with report.checking():
                        await require_first_run(client, blank)
                every = [guild async for guild in client.fetch_guilds(limit=None)]
            guilds = [guild for guild in every if only in (None, guild.id)]
            link = invite_url(application, only)
            if not guilds:
                report.fault(f"The bot is {'not in that' if only else 'in no'} server. Open {link}")
            for guild in guilds:
                report.section(f"Server {guild.name} ({guild.id})")
                await _check_server(report, client, guild.id, application)
                if len(guilds) > 10:
                    # A running bot shares Discord's 50 requests a second with this.
                    await asyncio.sleep(0.3)


async def _check_application(report: Report, client: discord.Client) -> int:
    application = client.application
    assert application
    report.fine(f"The token is that of {client.user}.")
    if application.interactions_endpoint_url:
        report.fault(
            "Presses go to a web address instead of this bot. Clear Interactions Endpoint URL "
            f"at {PORTAL}/{application.id}/information"
        )
    if application.bot_require_code_grant:
        report.fault(
            "The invite link cannot work. Turn off Requires OAuth2 Code Grant "
            f"at {PORTAL}/{application.id}/bot"
        )
    install = application.guild_integration_config
    scopes = install and install.oauth2_install_params and install.oauth2_install_params.scopes
    if application.bot_public and scopes and "bot" not in scopes:
        report.warn(
            "The Add App button on the bot's profile adds its commands without the bot. Add the "
            f"scope `bot` under Default Install Settings at {PORTAL}/{application.id}/installation"
        )
    if not application.privacy_policy_url:
        report.warn(
            "Discord's Developer Terms ask for a privacy policy. Publish docs/privacy.md, and put "
            f"its address in Privacy Policy URL at {PORTAL}/{application.id}/information"
        )
    if await client.http.get_global_commands(application.id):
        report.fine("Slash commands are registered.")
    else:
        report.fine("The first `mazehost run` will register the slash commands.")
    return application.id


async def _check_server(
    report: Report, client: discord.Client, guild_id: int, application: int
) -> None:
    assert client.user
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            guild = await client.fetch_guild(guild_id, with_counts=False)
            me, channels = await guild.fetch_member(client.user.id), await guild.fetch_channels()
    except discord.HTTPException as error:
        report.fault(f"Discord would not describe it (HTTP {error.status}). Try again later.")
    else:
        servers.check(report, me, channels, application)
