"""The `bunco` command. Each subcommand is a module here, loaded only when it is asked for."""

import io
import sys
from importlib import import_module
from keyword import iskeyword

import click

__all__ = ["main"]

_COMMANDS = [
    "play",
    "try",
    "demo",
    "hub",
    "table",
    "doctor",
    "read",
    "watch",
    "rules",
    "roster",
    "export",
    "backup",
    "restore",
]


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bunco-table-kit")
def main() -> None:
    """Score a Bunco night from real dice."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would write to a file in its code page
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
