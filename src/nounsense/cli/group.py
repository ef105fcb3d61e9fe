"""What all commands share: lazy loading, ``--version``, progress bars and one-line errors."""

import importlib
import os
import signal
import sys
import threading
from typing import Any

import click

from nounsense.base import progress
from nounsense.errors import NounsenseError
from nounsense.version import __version__

version_option = click.version_option(
    __version__, prog_name="nounsense", message="%(prog)s %(version)s"
)


class Refusal(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    """A group whose commands are named as ``module:attribute`` within this package."""

    def __init__(self, name: str, places: dict[str, str], help: str) -> None:
        super().__init__(name, help=help, context_settings={"help_option_names": ["-h", "--help"]})
        self._places = places

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._places)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._places:
            return None
        module, _, attribute = self._places[cmd_name].partition(":")
        command: click.Command = getattr(
            importlib.import_module(f"nounsense.cli.{module}"), attribute
        )
        for each in (command, *getattr(command, "commands", {}).values()):
            if all(option.name != "version" for option in each.params):
                version_option(each)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        progress.shown.set(True)
        if threading.current_thread() is threading.main_thread():
            # Being told to stop should clear away drafts, as Ctrl-C does.
            earlier = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            ctx.call_on_close(lambda: signal.signal(signal.SIGTERM, earlier))
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            # The reader has what it wanted. Python would complain again as it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except NounsenseError as error:
            raise Refusal(" ".join(str(error).splitlines())) from error
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise Refusal(f"{place}{error.strerror or error}") from error
        except MemoryError as error:
            raise Refusal("not enough memory for this input") from error
        except KeyboardInterrupt:
            ctx.exit(130)
        return result
