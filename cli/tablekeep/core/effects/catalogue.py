"""What the effects of all the packs come to: the index, and the names that they may ask about."""

from collections.abc import Iterator
from functools import cached_property

from tablekeep.core.effects.chain import announcers
from tablekeep.core.effects.effect import Effect, Ruled, words_in
from tablekeep.core.effects.situation import ASKS, AURAS, VARIES, ruled_kinds
from tablekeep.core.effects.words import Language
from tablekeep.core.world import World


class EffectCatalogue:
    """All the entries of some packs that can have effects."""

    def __init__(self, language: Language, world: World) -> None:
        self.language = language
        self.world = world

    @cached_property
    def entries(self) -> list[Ruled]:
        return [entry for kind in ruled_kinds(self.language) for entry in self.world[kind]]

    def index(self) -> set[str]:
        """The moments that any effect waits for, and the events that announce them."""
        index = {until for entry in self.entries if (until := getattr(entry, "until", None))}
        for entry in self.entries:
            for _, effects, placement in entry.written():
                for effect in effects.walk():
                    index |= {effect.trigger or "", effect.until or ""}
                    index |= {f"{ASKS}:{word}" for word in _asked_by(effect)}
                    if effect.trigger and effect.whose != "own":
                        index.add(f"{effect.trigger}:others")
                    if effect.stands and effect.to:
                        index.add(AURAS)
                    if effect.modifiers and not (
                        effect.is_fixed
                        and effect.modifiers.keys() <= placement.old
                        and effect in effects
                    ):
                        index |= {VARIES, *(f"{VARIES}:{name}" for name in effect.modifiers)}
        moments = filter(None, (self.language.find("moment", name) for name in index - {""}))
        return index - {""} | {f"event:{e.tag}" for word in moments for e in announcers(word)}

    def names_of_cards(self) -> list[str]:
        return [name for entry in self.entries for name in (entry.id, *entry.tags)]

    def picks(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for entry in self.entries:
            for effect in (e for written in entry.written() for e in written.effects.walk()):
                if pick := effect.verbs.get("pick"):
                    found.setdefault(pick["name"], []).extend(pick.get("options", ()))
        return found


def _asked_by(effect: Effect) -> Iterator[str]:
    """The words in its conditions and amounts, without those of its branches."""
    branching = {keys[0] for keys in effect.branches}
    values = (v for key, v in (effect.verbs | effect.modifiers).items() if key not in branching)
    return words_in([effect.conditions, effect.times, *effect.cost.values(), *values])
