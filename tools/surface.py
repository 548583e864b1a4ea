"""The names that scripts and stored files depend on, which no later release may drop.

`python -m tools.surface` prints them, to be frozen in `tests/frozen`.
"""

from collections.abc import Iterator

import click

from tablekeep.core.codec import fields
from tablekeep.games import GAMES
from tablekeep.store.packs.finding import built_in, default_packs
from tablekeep.store.packs.load import load_content
from tablekeep.zone import EXPANSION, ZONE
from tools.output import every_event
from tools.reference import commands


def surface() -> set[str]:
    return {*_commands(), *_events(), *_content()}


def _commands() -> Iterator[str]:
    for name, command in commands():
        yield f"command {name}"
        for param in command.params:
            if isinstance(param, click.Option):
                yield from (f"option {name} {flag}" for flag in param.opts + param.secondary_opts)


def _events() -> Iterator[str]:
    for event in every_event():
        kind: type = event
        yield from (f"event {event.tag} {field}" for field in fields(kind))


def _content() -> Iterator[str]:
    for game in GAMES:
        extras = [built_in(EXPANSION)] if game == ZONE else []
        content = load_content(game, [*default_packs(game), *extras])
        for kind in content.kind_names:
            yield from (f"entry {game} {kind} {id}" for id in content.entries(kind))
        for section, rules in content.entries("rules").items():
            yield from (f"rule {game} {section} {key}" for key in rules)
        yield from (f"hex {id} {place['hex']}" for id, place in content.entries("places").items())
        for id, deck in content.entries("decks").items() if game == "cards" else ():
            yield from (f"card {id} {card}" for card in deck.get("cards", ()))


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
