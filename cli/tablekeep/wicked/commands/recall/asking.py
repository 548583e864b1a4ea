"""What the three have in common."""

from collections.abc import Sequence

from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.views.story import Story


def whole_story(request: Request) -> Story:
    return Story(request.saved, request.saved.journal.lines(), players=request.players)


def sought(words: Sequence[str]) -> str:
    if not (text := " ".join(words).strip()):
        raise Usage("There are no words to go by.", "Give a name, or a word or two.")
    return text
