"""`mazehost run` as a real process, up to the point where it would need Discord."""

import asyncio
import os
import subprocess
import sys

import pytest
from aiohttp import web

AGAINST = "import sys, discord; discord.http.Route.BASE = sys.argv.pop(); "
MAIN = "from bot.cli import main; main()"


async def mazehost(code, *arguments, folder, **settings):
    inherited = {k: v for k, v in os.environ.items() if k not in ("DISCORD_TOKEN", "DATABASE_URL")}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", code, *arguments),
        cwd=folder,
        env=inherited | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


async def test_a_missing_token_gets_a_short_message(tmp_path):
    status, output = await mazehost(MAIN, "run", folder=tmp_path)

    assert status == 1
    assert output.startswith("Error: DISCORD_TOKEN is not set. At https://discord.com/developers")
    assert os.listdir(tmp_path) == []  # noqa: PTH208


@pytest.mark.parametrize(
    ("answer", "cause"), [(401, "rejected DISCORD_TOKEN"), (503, "Cannot reach")]
)
async def test_a_failed_login_gets_a_short_message(tmp_path, answer, cause):
    async def refuse(_request):
        return web.Response(status=answer)

    app = web.Application()
    app.router.add_get("/users/@me", refuse)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    address = f"http://127.0.0.1:{runner.addresses[0][1]}"

    status, output = await mazehost(
        AGAINST + MAIN, "run", address, folder=tmp_path, DISCORD_TOKEN="not.a.token"
    )
    await runner.cleanup()

    assert status == 1
    assert cause in output
    assert len(output.splitlines()) <= 2
    assert "not.a.token" not in output


async def test_the_offline_commands_load_no_discord_code(tmp_path):
    code = "import sys, bot.cli; print({'discord', 'sqlalchemy', 'PIL'} & sys.modules.keys())"

    assert await mazehost(code, folder=tmp_path) == (0, "set()\n")
