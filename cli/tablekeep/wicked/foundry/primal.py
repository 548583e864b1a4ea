"""What Foundry keeps inside a primal monster's items: its own actions, steps, faces and type."""

import re

from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.imports.foundry.catalogue import Catalogue
from tablekeep.imports.foundry.documents import Doc
from tablekeep.imports.source import quoted
from tablekeep.wicked.rules.characters.character import Character, core_abilities
from tablekeep.wicked.rules.characters.content import ABILITIES, ACTIONS, CALLINGS, fixed_impulse
from tablekeep.wicked.rules.characters.creation import core_picks

_RAY_SLOTS = range(1, 10)


def is_known(race: Doc, catalogue: Catalogue) -> bool:
    """Whether a calling of this name needs no race."""
    id = catalogue.known("callings", race.name)
    return bool(id and "race" in catalogue.content[CALLINGS][id].lacks)


def read(doc: Doc, items: list[Doc], content: World, made: Character) -> list[Doc]:
    """Fill in `made`, and return those of the `items` that are abilities like any other."""
    made.abilities = [ability.id for ability in core_abilities(content, made.calling)]
    made.impulse = made.impulse or fixed_impulse(content, content[CALLINGS][made.calling])
    _drop_what_it_lacks(doc, content, made)
    for item in doc.take(r"\w+_type"):
        _read_type(item, content, made)
    readers = {"be_psi": _discipline, "ds_eyes": _rays, "gm_path": _steps, "fs_face": _face}
    return [
        item
        for item in items
        if not ((reader := readers.get(item.text("ability_type"))) and reader(item, content, made))
    ]


def _drop_what_it_lacks(doc: Doc, content: World, made: Character) -> None:
    """Foundry hides these on the sheet, and keeps what was in them."""
    for action in [id for id in made.actions if not made.has_action(content, id)]:
        doc.unmapped(action, str(made.actions.pop(action)))
    for key in ("impulse", "revelry", "gold", "wicked_xp", "reckless_xp"):
        if key in content[CALLINGS][made.calling].lacks and (value := getattr(made, key)):
            doc.unmapped(key, str(value))
            setattr(made, key, 0 if isinstance(value, int) else None)


def _own_action(content: World, made: Character, name: str) -> str | None:
    """The calling's one action that begins with `name`, which Foundry may have shortened."""
    own = (action for action in content[ACTIONS] if action.calling == made.calling)
    found = [action.id for action in own if fold(action.name).startswith(fold(name))]
    return found[0] if name and len(found) == 1 else None


def _discipline(item: Doc, content: World, made: Character) -> bool:
    if not (action := _own_action(content, made, item.name)):
        return False
    made.actions[action] = item.number("primal.be_psi_dots")
    for slot in (1, 2):
        if item.flag(f"primal.be_psi_checked_{slot}"):
            _learn(item, content, made, item.text(f"primal.be_psi_name_{slot}"))
    return True


def _rays(item: Doc, content: World, made: Character) -> bool:
    """Each slot has a key such as `FITD.RayNullMagic`. The item is also the ability itself."""
    for key in (f"primal.ds_eye_ray_{slot}" for slot in _RAY_SLOTS):
        name = " ".join(re.findall("[A-Z][a-z]*", item.text(key).removeprefix("FITD.Ray")))
        if action := _own_action(content, made, name):
            made.actions[action] = item.number(f"{key}_val")
        elif item.text(key):
            item.unmapped(f"the ray {quoted(item.text(key))}", str(item.number(f"{key}_val")))
    return False


def _steps(item: Doc, content: World, made: Character) -> bool:
    if not content[ABILITIES].match(f"{item.name} 1"):
        return False
    for step in range(1, min(item.number("primal.gm_path_value"), len(content[ABILITIES])) + 1):
        _learn(item, content, made, f"{item.name} {step}")
    item.report_marks()
    return True


def _face(item: Doc, content: World, made: Character) -> bool:
    """A face goes where the core abilities `write`, and is counted as they count it."""
    effects = [e for each in core_abilities(content, made.calling) for e in each.effects.walk()]
    slots = (e.verbs["write"] for e in effects if "write" in e.verbs)
    slot = next((name for name in slots if name not in made.picked), None)
    if slot is None:
        item.unmapped(f"the face {quoted(item.name)}", item.text("description"))
        return True
    made.picked[slot] = [item.name]
    for counter in {id for effect in effects for id in effect.verbs.get("counter", ())}:
        made.counters[counter] = made.counters.get(counter, 0) + 1
    item.note("description", item.name)
    item.report_marks()
    return True


def _learn(item: Doc, content: World, made: Character, name: str) -> None:
    if not (id := content[ABILITIES].match(name)):
        item.unmapped(f"the ability {quoted(name)}")
    elif id not in made.abilities:
        made.abilities.append(id)


def _read_type(item: Doc, content: World, made: Character) -> None:
    """A name such as `Fire - Ice` answers the calling's picks in order."""
    words, picks = fold(item.name).split("-"), core_picks(content, made.calling)
    pairs = list(zip(filter(None, words), picks, strict=False))
    if pairs and all(word in pick["options"] for word, pick in pairs):
        made.picked |= {pick["name"]: [word] for word, pick in pairs}
    else:
        item.unmapped(f"the {item.type} {quoted(item.name)}", item.text("description"))
