"""Checking an entry's effects, beyond what their schema can say."""

from collections.abc import Iterator

from tablekeep.core.effects.catalogue import EffectCatalogue
from tablekeep.core.effects.effect import Effect, Ruled, Written, uses_only
from tablekeep.core.effects.misplaced import BadValue, PlacementCheck
from tablekeep.core.effects.words import Language
from tablekeep.core.errors import Flaw


def check_effects(entry: Ruled, catalogue: EffectCatalogue) -> Iterator[Flaw]:
    for written in entry.written():
        for effect in written.effects:
            is_old = uses_only(written.effects.data[effect.path[0]], written.placement.old)
            for flaw in PlacementCheck(catalogue, written.placement).card(effect):
                warning = flaw.warning or (is_old and not isinstance(flaw, BadValue))
                yield Flaw((*written.path, *flaw.path), flaw.message, warning)
        yield from _loops(written, catalogue.language)


def _loops(written: Written, language: Language) -> Iterator[Flaw]:
    """Effects of one card that are sure to set one another off, with nothing to stop them."""
    causes: dict[Effect, set[str]] = {
        effect: {m for name in effect.verbs for m in language.word("verb", name).causes}
        for effect in written.effects
        if effect.trigger and effect.whose in ("own", "any") and effect.to in (None, "self")
        and not (effect.is_limited or effect.conditions)
    }  # fmt: skip
    while ending := [e for e in causes if not any(o.trigger in causes[e] for o in causes)]:
        causes = {effect: causes[effect] for effect in causes if effect not in ending}
    for effect in causes:
        if any(effect.trigger in caused for caused in causes.values()):
            yield Flaw(
                (*written.path, *effect.path, "trigger"),
                f"this chain never ends: the card brings about {effect.trigger}, which sets "
                "it off again. Give it `uses`, a `cost` or an `if`",
            )
