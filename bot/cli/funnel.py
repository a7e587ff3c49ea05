"""Publishing the touch pages through Tailscale Funnel, for a bot at home with no domain."""

import json
import shutil
import subprocess

from bot.config.setup_error import SetupError

_PATIENCE_SECONDS = 300
"""The first time, Tailscale waits for Funnel to be allowed in a browser."""


def installed() -> bool:
    return shutil.which("tailscale") is not None


def publish(port: str) -> str:
    """Only `/play`, so that overlays, health and metrics stay private. Gives the address."""
    try:
        status = subprocess.check_output(["tailscale", "status", "--json"], timeout=30)
        name: str = json.loads(status)["Self"]["DNSName"].rstrip(".")
        if not name:
            raise SetupError("Tailscale is not logged in. Run: tailscale up")
        funnel = ["tailscale", "funnel", "--bg", "--set-path=/play"]
        subprocess.run(
            [*funnel, f"http://127.0.0.1:{port}/play"], check=True, timeout=_PATIENCE_SECONDS
        )
    except (OSError, subprocess.SubprocessError, ValueError, LookupError, TypeError) as error:
        raise SetupError(f"Tailscale did not publish the touch pages: {error}") from error
    return f"https://{name}"
