"""The doctor's findings, printed as they come."""

import contextlib
import shutil
import textwrap
import traceback
from collections.abc import Iterator

import click

from bot.cli.console import printable
from bot.config.logs import hide
from bot.config.setup_error import SetupError

_MARGIN = 11


class Report:
    def __init__(self) -> None:
        self.faults = 0
        self.warnings = 0
        self.secrets: list[str] = []

    def section(self, title: str) -> None:
        click.secho(self._safe(title), bold=True)

    def fine(self, text: str) -> None:
        self._line("ok", "green", text)

    def warn(self, text: str) -> None:
        self.warnings += 1
        self._line("warning", "yellow", text)

    def fault(self, text: str) -> None:
        self.faults += 1
        self._line("FAULT", "red", text)

    def skipped(self, text: str) -> None:
        self._line("skipped", "cyan", text)

    def crash(self) -> None:
        """Python's own traceback would not have its secrets blanked."""
        self.fault("The checks broke off. Please put what follows in a bug report.")
        for line in traceback.format_exc().splitlines():
            click.echo(self._safe(line))

    @contextlib.contextmanager
    def checking(self) -> Iterator[None]:
        """One fault does not hide the next."""
        try:
            yield
        except SetupError as error:
            self.fault(str(error))

    def conclude(self) -> None:
        counts = f"Faults: {self.faults}. Warnings: {self.warnings}."
        click.echo(f"\n{counts if self.faults or self.warnings else 'All is well.'}")

    def _line(self, verdict: str, colour: str, text: str) -> None:
        width = max(40, min(100, shutil.get_terminal_size().columns) - _MARGIN)
        # Links must stay in one piece.
        lines = textwrap.wrap(
            self._safe(text), width, break_long_words=False, break_on_hyphens=False
        )
        body = f"\n{' ' * _MARGIN}".join(lines)
        click.echo(f"  {click.style(verdict.ljust(_MARGIN - 2), fg=colour)}{body}")

    def _safe(self, text: str) -> str:
        """Strangers name servers and channels, and a terminal obeys control characters."""
        text = "".join(letter if letter.isprintable() else " " for letter in text)
        return printable(hide(text, self.secrets))
