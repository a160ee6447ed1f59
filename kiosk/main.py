"""The `kiosk` command: its global options, its exit codes, and the one place where reports are printed."""

import inspect
import io
import json
import sys
from collections.abc import Callable, Sequence
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from core.refusal import Refused
from kiosk import config
from kiosk.commands import COMMANDS
from kiosk.report import Report
from screens.words import N_, _, say, set_language

GLOBAL_OPTIONS = ("--home", "--config", "--lang")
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
    def machine() -> object:
        path = config_file or config.find(home)
        settings = config.read(path)
        if lang is None and settings.language != "auto":
            set_language(settings.language)
        return config.machine(settings, path, home, language_chosen=lang is not None)

    context.obj = machine


def _as_command(function: Callable[..., Report | None]) -> Callable[..., None]:
    """Give the function its machine, add --json, and print what it reports or refuses."""
    own = list(inspect.signature(function).parameters.values())[1:]

    def command(context: typer.Context, as_json: bool, **arguments: Any) -> None:
        if any(each.name == "as_json" for each in own):
            arguments["as_json"] = as_json
        try:
            report = function(context.obj(), **arguments) or Report({})
        except Refused as refusal:
            report = Report(
                {"refusal": type(refusal).__name__, "reason": say(refusal)}, errors=[say(refusal)]
            )
        if as_json:
            print(json.dumps(report.data, ensure_ascii=False))
        elif lines := list(report.lines):
            print("\n".join(lines))
        for line in (*report.warnings, *report.errors):
            print(line, file=sys.stderr)
        if report.errors:
            raise typer.Exit(1)

    named = inspect.Parameter.KEYWORD_ONLY
    parameters = [
        inspect.Parameter("context", named, annotation=typer.Context),
        *(each.replace(kind=named) for each in own if each.name != "as_json"),
        inspect.Parameter("as_json", named, annotation=Json, default=False),
    ]
    command.__dict__["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


def _peek(arguments: Sequence[str]) -> tuple[str | None, str | None]:
    """The language and the command, which are needed before the parser can be built."""
    language, words = None, iter(arguments)
    for word in words:
        option, equals, value = word.partition("=")
        if option in GLOBAL_OPTIONS:
            value = value if equals else next(words, "")
            language = value if option == "--lang" else language
        else:
            return language, word
    return language, None


def _parser(wanted: str | None) -> Any:
    app = typer.Typer(
        add_completion=False, rich_markup_mode=None, no_args_is_help=True, pretty_exceptions_enable=False
    )
    app.callback(help=_("Saizhuo: tournament software for a hall with no network. Try `kiosk demo`."))(
        _options
    )
    # Loading only the command that is run keeps a kiosk's start quick.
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


def main(arguments: Sequence[str]) -> int:
    """Run one command. 0 is success, 1 a refusal, and 2 wrong usage."""
    language, command = _peek(arguments)
    set_language(language if language in ("en", "zh") else config.system_language())
    try:
        _parser(command).main(list(arguments), prog_name="kiosk")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def run() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise get a code page that cannot hold every name.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    sys.exit(main(sys.argv[1:]))
