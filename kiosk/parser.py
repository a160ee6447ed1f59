"""The parser of the command line, built from the commands' own signatures."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from kiosk import config
from kiosk.commands import COMMANDS
from kiosk.report import Report, tell
from screens.words import N_, _

Json = Annotated[bool, typer.Option("--json", help=N_("Print one JSON object."))]


class Language(StrEnum):
    EN = "en"
    ZH = "zh"


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("saizhuo", version("saizhuo"))
        raise typer.Exit


def _options(
    context: typer.Context,
    home: Annotated[Path | None, typer.Option(metavar="DIR", help=N_("This station's data folder."))] = None,
    config_file: Annotated[
        Path | None, typer.Option("--config", metavar="FILE", help=N_("This machine's settings."))
    ] = None,
    lang: Annotated[Language | None, typer.Option(help=N_("The language of all words."))] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help=N_("Print the version."))
    ] = False,
) -> None:
    context.obj = partial(config.load, home, config_file, language_chosen=lang is not None)


def _as_command(function: Callable[..., Report | None]) -> Callable[..., None]:
    """Give the function its machine, add --json, and print what it reports or refuses."""
    own = list(inspect.signature(function).parameters.values())[1:]

    def command(context: typer.Context, as_json: bool, **arguments: Any) -> None:
        if any(each.name == "as_json" for each in own):
            arguments["as_json"] = as_json
        raise typer.Exit(tell(lambda: function(context.obj(), **arguments), as_json=as_json))

    named = inspect.Parameter.KEYWORD_ONLY
    parameters = [
        inspect.Parameter("context", named, annotation=typer.Context),
        *(each.replace(kind=named) for each in own if each.name != "as_json"),
        inspect.Parameter("as_json", named, annotation=Json, default=False),
    ]
    command.__dict__["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


def parser_for(wanted: str | None) -> Any:
    app = typer.Typer(
        add_completion=False, rich_markup_mode=None, no_args_is_help=True, pretty_exceptions_enable=False
    )
    app.callback(help=_("Saizhuo: tournament software for a hall with no network. Try `kiosk demo`."))(
        _options
    )
    # Loading only the command that is run keeps it quick to start.
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        where, summary = COMMANDS[name]
        module, _dot, function = where.partition(".")
        run = _as_command(getattr(import_module(f"kiosk.commands.{module}"), function))
        app.command(name, help=_(summary), short_help=_(summary))(run)
    parser: Any = typer.main.get_command(app)
    for command in (parser, *parser.commands.values()):
        for parameter in command.params:
            parameter.help = parameter.help and _(parameter.help)
    return parser
