"""The prompt of `shell`: editing, history, completion and the toolbar."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from time import monotonic

from click.shell_completion import ShellComplete
from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.output import ColorDepth

from tablekeep.commands.files.run import split
from tablekeep.commands.live.following import Following
from tablekeep.commands.parsing.arguments import as_typed
from tablekeep.commands.running import dispatch
from tablekeep.core.errors import Error
from tablekeep.store.disk.cache import digest
from tablekeep.store.disk.watcher import PAUSE
from tablekeep.views import terminal
from tablekeep.views.layout.text import Text
from tablekeep.views.rows import plain
from tablekeep.views.widths import cells
from tablekeep.views.wording import toned

ROWS_A_GROUP = 2
_GAP = "  |  "


def typed_lines(program: str, glance: Following[list[list[str]]]) -> Iterator[str]:
    """Each line that is typed, until Ctrl-D."""
    toolbar = _Toolbar(glance)
    session: PromptSession[str] = PromptSession(
        [("bold", f"{program}> ")],
        history=_History(glance.campaign.root),
        auto_suggest=AutoSuggestFromHistory(),
        completer=_Commands(program),
        complete_while_typing=False,
        reserve_space_for_menu=6,
        bottom_toolbar=toolbar.text,
        refresh_interval=2 * PAUSE,
        color_depth=None if terminal.wants_colour(sys.stdout) else ColorDepth.MONOCHROME,
    )
    terminal.print_lines(
        [toned("Tab completes, `help` lists the commands, Ctrl-D leaves.", "aside")]
    )
    while True:
        try:
            toolbar.look()
            yield from session.prompt().splitlines()  # several, if they were pasted
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


class _History(FileHistory):
    """One for each campaign, and outside it: it has the GM's secrets, and belongs in no commit."""

    def __init__(self, root: str) -> None:
        base = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = os.path.join(os.path.expanduser(base or "~/.local/state"), "tablekeep-history")
        with suppress(OSError):
            os.makedirs(folder, mode=0o700, exist_ok=True)
        super().__init__(os.path.join(folder, digest(os.fsencode(root))))

    # Where the file cannot be kept, history lasts as long as the shell.

    def load_history_strings(self) -> Iterator[str]:
        with suppress(OSError):
            yield from super().load_history_strings()

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)


class _Commands(Completer):
    """What the system's shell would be offered for the same words."""

    def __init__(self, program: str) -> None:
        self._program = program

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        try:
            *words, begun = split(f"{document.text_before_cursor}_")
        except ValueError:  # inside a quotation or a comment
            return
        if not begun.endswith("_"):  # in a comment
            return
        begun = begun[:-1]
        if not words and "exit".startswith(begun):
            yield Completion("exit", -len(begun), display_meta="Leave the shell.")
        with suppress(Error):  # such as a word before the cursor that the command would refuse
            yield from self._of_the_command(words[words[:1] == ["help"] :], begun, event)

    def _of_the_command(
        self, words: list[str], begun: str, event: CompleteEvent
    ) -> Iterator[Completion]:
        name = words.pop(0) if words and words[0] in dispatch.PROGRAM_NAMES else self._program
        value = begun.partition("=")[2] if begun.startswith("--") and "=" in begun else begun
        shell = ShellComplete(dispatch.program(name), {}, name, "")
        for item in shell.get_completions(words, begun):
            if item.type == "plain":
                text, help = as_typed([plain(item.value)]), item.help
                yield Completion(text, -len(value), display_meta=help)
            else:
                paths = PathCompleter(only_directories=item.type == "dir")
                yield from paths.get_completions(Document(value), event)


class _Toolbar:
    """What the game keeps in view. It follows the files while the prompt waits."""

    def __init__(self, glance: Following[list[list[str]]]) -> None:
        self._glance = glance
        self._looked = 0.0

    def look(self) -> None:
        self._glance.refresh()
        self._looked = monotonic()

    def text(self) -> str | None:
        if monotonic() - self._looked > PAUSE:  # it is drawn for every key
            self.look()
        width = get_app().output.get_size().columns - 1
        groups = [self._glance.trouble(), *(self._glance.answer or ())]
        return "\n".join(row for group in groups for row in packed(group, width)) or None


def packed(items: Sequence[str], width: int) -> list[str]:
    """`items` side by side in a row or two, with a count of those that do not fit."""
    rows: list[str] = []
    for index, item in enumerate(" ".join(plain(item).split()) for item in items):
        if rows and cells(rows[-1] + _GAP + item) <= width:
            rows[-1] += _GAP + item
        elif len(rows) < ROWS_A_GROUP:
            rows.append(Text(item).cut(width, "…").plain)
        else:
            more = f"  +{len(items) - index} more"
            rows[-1] = Text(rows[-1]).cut(width - len(more), "…").plain + more
            break
    return rows
