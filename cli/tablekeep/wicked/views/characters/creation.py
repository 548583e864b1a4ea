"""The words for a character's coming and going."""

from collections.abc import Iterable, Iterator

from tablekeep.views.wording import Line, advice, aside, wording
from tablekeep.wicked.rules.characters.creation import CharacterAdded, CharacterRemoved


def open_keys(keys: Iterable[str]) -> str:
    return ", ".join(key.replace("_", " ") for key in keys)


@wording
def enrolled(event: CharacterAdded) -> Iterator[str | Line]:
    what = " ".join(filter(None, (event.race, event.calling))).lower()
    yield f"{event.name} the {what} joins the dungeon{', in secret' * event.secret}."
    if event.open:
        yield aside(f"Still to choose: {open_keys(event.open)}.")
    yield advice("See the sheet", f"wo character show {event.character}")


@wording
def removed(event: CharacterRemoved) -> Iterator[str | Line]:
    yield f"Removed {event.name}'s sheet."
    yield advice("Bring it back", "wo undo")
