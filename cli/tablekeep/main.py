"""The four entry points, and the exit codes that they end with."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

INTERRUPTED = 130


def run(name: str, args: Sequence[str]) -> int:
    """Run one command line of the program `name`, and return its exit code."""
    import click

    from tablekeep import __version__
    from tablekeep.commands.parsing.arguments import wants_json
    from tablekeep.commands.running.dispatch import dispatch
    from tablekeep.core.errors import Error
    from tablekeep.views import terminal

    if list(args) == ["--version"]:
        terminal.write(f"tablekeep {__version__}")
        return 0
    try:
        # A byte that is not UTF-8 would otherwise fail only when it is written somewhere.
        dispatch(name, [os.fsencode(arg).decode(errors="replace") for arg in args])
    except Error as error:
        with suppress(OSError):  # it is a failure even if nobody can be told
            terminal.print_error(error, as_json=wants_json(args))
        return error.exit_code
    except click.Abort:
        with suppress(OSError):
            terminal.write("", stderr=True)
        return INTERRUPTED
    return 0


class _LazyModule(ModuleType):
    """A module that is loaded when something is asked of it that was not `given`."""

    def __init__(self, name: str, **given: object) -> None:
        super().__init__(name)
        vars(self).update(given, __path__=[])  # `from … import` asks for a path

    def __getattr__(self, name: str) -> Any:
        self.withdraw()
        return getattr(import_module(self.__name__), name)

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


def _cleandoc(text: str) -> str:
    """Click calls this for each option's help, which as a rule is one clean line already."""
    is_clean = text.isprintable() and not text.startswith(" ")
    return text if is_clean else str(import_module("inspect").cleandoc(text))


def _import_click() -> None:
    """Only click gets these stand-ins, for modules that would add a sixth to a command's time.

    It needs `inspect` for help, and the others for types of option that no command here has.
    """
    stand_ins = [
        _LazyModule("inspect", cleandoc=_cleandoc),
        _LazyModule("uuid", UUID=object),
        _LazyModule("datetime", datetime=object),
    ]
    for module in stand_ins:
        sys.modules.setdefault(module.__name__, module)
    import_module("click")
    for module in stand_ins:
        module.withdraw()


def _main(name: str) -> NoReturn:
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # Ids are file names and keep their script, and Python fixes their encoding as it starts.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # One command makes many objects and little garbage, so it should end before a collection.
    gc.set_threshold(150_000)
    for role, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, role) is None:  # closed by whoever started us
            setattr(sys, role, open(os.devnull, mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, role), io.TextIOWrapper):
            # Output is the same bytes on every system: a shell cannot read a script with CRLF.
            newline = "\n" if role == "stdout" else None
            stream.reconfigure(encoding="utf-8", errors="replace", newline=newline)
    try:
        _import_click()
        if f"_{name.upper()}_COMPLETE" in os.environ:
            from tablekeep.commands.completion_scripts import answer_shell

            answer_shell(name)
        code = run(name, sys.argv[1:])
    except KeyboardInterrupt:
        code = INTERRUPTED
    except BrokenPipeError:  # the reader has what it wanted
        code = 0
    _exit(code)


def _exit(code: int) -> NoReturn:
    """Unlike `sys.exit`, it does not free every object, nor exit with 120 if output fails."""
    atexit._run_exitfuncs()
    for output in (sys.stdout, sys.stderr):
        with suppress(OSError):
            output.flush()
    os._exit(code)


def tablekeep() -> NoReturn:
    _main("tablekeep")


def wo() -> NoReturn:
    _main("wo")


def zone() -> NoReturn:
    _main("zone")


def deck() -> NoReturn:
    _main("deck")
