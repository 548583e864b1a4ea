"""The content of some packs: from the cache, or else merged and checked afresh."""

from collections.abc import Sequence

from tablekeep.core.data import Data
from tablekeep.games import GAMES
from tablekeep.store.disk.cache import cached
from tablekeep.store.packs.content import Content
from tablekeep.store.packs.finding import Pack, PackFile


def load_content(game: str, packs: Sequence[Pack], house: PackFile | None = None) -> Content:
    """The content of `packs` under the `rules` in `house`; raises Invalid with every problem."""

    def build() -> Data:
        from tablekeep.store.packs.build import build_content

        built = build_content(GAMES[game], packs, house)
        return built.kinds, built.index, list(map(tuple, built.warnings))

    rules = house.document.data.get("rules") if house else None
    inputs = [game.encode(), ascii(rules or None).encode()]
    return Content(*cached([*inputs, *(part for pack in packs for part in pack.inputs())], build))
