"""The four entry points, and the exit codes that they end with."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

INTERRUPTED = 130


def run(name: str, args: Sequence[str]) -> int:
    import click

    from tablekeep import __version__
    from tablekeep.commands.running.dispatch import dispatch
    from tablekeep.core.errors import Error
    from tablekeep.views.terminal import print_error

    if list(args) == ["--version"]:
        click.echo(f"tablekeep {__version__}")
        return 0
    try:
        # A byte that is not UTF-8 would otherwise fail only when it is written somewhere.
        dispatch(name, [os.fsencode(arg).decode(errors="replace") for arg in args])
    except Error as error:
        options = args[: args.index("--")] if "--" in args else args
        print_error(error, as_json="--json" in options)
        return error.exit_code
    except click.Abort:
        click.echo(err=True)
        return INTERRUPTED
    return 0


def _main(name: str) -> NoReturn:
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # Ids are file names and keep their script, and Python fixes their encoding as it starts.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Start-up makes many objects and no garbage, so collecting less often is pure gain.
    gc.set_threshold(100_000)
    for role, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, role) is None:  # closed by whoever started us
            setattr(sys, role, open(os.devnull, mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, role), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if f"_{name.upper()}_COMPLETE" in os.environ:
            from tablekeep.commands.running.dispatch import program

            program(name).main(prog_name=name)
        code = run(name, sys.argv[1:])
    except KeyboardInterrupt:
        code = INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted. Python flushes once more on exit, so give it somewhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 0
    gc.freeze()  # spares the interpreter a last collection of everything
    sys.exit(code)


def tablekeep() -> NoReturn:
    _main("tablekeep")


def wo() -> NoReturn:
    _main("wo")


def zone() -> NoReturn:
    _main("zone")


def deck() -> NoReturn:
    _main("deck")
