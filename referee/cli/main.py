"""Finds the subcommands, and turns any refusal into one clear line."""

import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from referee.cli import commands
from referee.cli.terminal import plain
from referee.core.refusals import Refusal
from referee.runtime.loading import loading


class _Subcommands(click.Group):
    """Imports only the one that is run, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(found.name.rstrip("_") for found in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for found in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
            if found.name.rpartition(".")[2].rstrip("_") == cmd_name:
                with loading():
                    command: click.Command = importlib.import_module(found.name).command
                return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(plain(refusal.detail)) from None


@click.group(cls=_Subcommands)
@click.version_option(package_name="referee")
def main() -> None:
    """A referee that sits beside a physical board game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Into a file or a pipe, Windows writes a code page that lacks most people's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
