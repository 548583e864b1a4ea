"""Foundry's characters, minion packs and parties as a campaign's."""

from collections.abc import Iterator

from tablekeep.core.data import ABSENT
from tablekeep.core.names import fold, fresh_id
from tablekeep.imports.foundry.catalogue import Catalogue
from tablekeep.imports.foundry.documents import Doc, plain
from tablekeep.wicked.foundry import primal
from tablekeep.wicked.foundry.edits import notes_of
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.clocks import Clock
from tablekeep.wicked.rules.dungeon.minions import Minions
from tablekeep.wicked.rules.dungeon.parties import Member, Party

_TRAITS = [f"{trait}_{n}" for trait in ("trait_pos", "trait_neg", "motivation") for n in (1, 2)]


def character(doc: Doc, catalogue: Catalogue) -> Iterator[Character | Clock]:
    race = doc.take_one("monster_race")
    # A primal monster has no calling: its race does the work of one.
    is_primal = bool(race and race.flag("primal"))
    source: Doc | None
    if race and is_primal and primal.is_known(race, catalogue):
        source, race = race, None
    else:
        source = doc.take_one("calling") or (race if is_primal else None)
    if source is None:
        doc.problem("the character has no calling; give them one in Foundry")
        return
    calling = catalogue.id("callings", source)
    actions, practice = _actions(doc, catalogue)
    made = Character(
        id="",
        name=doc.name,
        calling=calling,
        race=catalogue.id("races", race) if race else None,
        impulse=catalogue.one("impulses", doc, "wickedimpulse"),
        revelry=catalogue.one("revelries", doc, "revelry"),
        vile_friend=doc.text("vilefriend") or None,
        actions=actions,
        practice_xp=practice,
        stress=doc.number("stress.value"),
        dark_hearts=doc.number("dark_hearts.value"),
        gold=doc.number("gold.value"),
        wicked_xp=doc.number("wickedxp.value"),
        reckless_xp=doc.number("recklessxp.value"),
        supply_used=doc.number("supply.value"),
        bloodied=doc.flag("bloodied"),
        shock=[name for name in doc.keys("attributes") if doc.flag(f"attributes.{name}.shocked")],
    )
    abilities = doc.take("specialability")
    if is_primal and not race:
        abilities = primal.read(doc, abilities, catalogue.content, made)
    _abilities(abilities, catalogue, made)
    for item in doc.take("gearsupply"):
        _carry(made, item)
    if doc.text("pc_type") in ("", "wicked_one"):
        doc.get("rot")  # every sheet has this track, and only the undead use it
    else:
        doc.unmapped("pc_type", doc.text("pc_type"))
    doc.note("look", "Look")
    doc.note("description")
    doc.note("notes")
    projects = [_project(item) for item in doc.take("project")]
    made.notes = notes_of(doc)
    yield made
    yield from projects


def minions(doc: Doc, catalogue: Catalogue) -> Iterator[Minions]:
    race = doc.take_one("monster_race")
    made = Minions(
        id="",
        name=doc.name,
        job=catalogue.one("minion_jobs", doc, "minion_type"),
        race=race.name if race else None,
        impulse=catalogue.one("minion_impulses", doc, "minionimpulse"),
        members=doc.number("number.value") or None,
        actions=_actions(doc, catalogue)[0],
        upgrades={
            catalogue.id("minion_upgrades", item): item.text("upgrade_skill_name")
            for item in doc.take("minion_upgrade")
        },
        morale=int(doc.flag("morale")),
        bloodied=doc.flag("bloodied"),
    )
    doc.note("description")
    doc.note("notes")
    made.notes = notes_of(doc)
    yield made


def party(doc: Doc, catalogue: Catalogue) -> Iterator[Party]:
    made = Party(id="", name=doc.name)
    for item in doc.take("adventurer"):
        made.members[fresh_id(item.name, "member", made.members)] = _member(item, catalogue)
    doc.note("description")
    made.notes = notes_of(doc)
    yield made


def _actions(doc: Doc, catalogue: Catalogue) -> tuple[dict[str, int], dict[str, int]]:
    """The dots and the practice in each action."""
    dots: dict[str, int] = {}
    practice: dict[str, int] = {}
    for attribute in doc.keys("attributes"):
        for skill in doc.keys(f"attributes.{attribute}.skills"):
            if action := catalogue.known("actions", skill):
                key = f"attributes.{attribute}.skills.{skill}"
                value, marks = doc.number(f"{key}.value"), doc.number(f"{key}.practice")
                # Foundry shows practice as a first dot that is partly filled, and rolls no die.
                if marks and value <= 1:
                    practice[action] = marks
                elif value:
                    dots[action] = value
    return dots, practice


def _abilities(items: list[Doc], catalogue: Catalogue, made: Character) -> None:
    for item in items:
        calling = catalogue.known("callings", item.text("source")) or made.calling
        core = item.text("ability_group") == "group_core" or ABSENT
        id = catalogue.id("abilities", item, calling=calling, core=core)
        if id not in made.abilities:
            made.abilities.append(id)


def _carry(made: Character, item: Doc) -> None:
    written = item.get("edges")
    edges = ", ".join(map(plain, written)) if isinstance(written, list) else plain(written)
    name = f"{item.name} ({edges.lower()})" if edges else item.name
    if item.text("quality_category") not in ("", "mundane"):
        made.valuables.append(name)
    else:
        (made.supply if item.text("gear_or_supply") == "supply" else made.gear).append(name)
    item.note("description", item.name)
    if item.text("use_type") not in ("", "unlimited"):
        item.unmapped(f"{item.name}'s uses_left", str(item.number("uses_left")))


def _project(item: Doc) -> Clock:
    item.remark(f"the project {item.name} became a clock")
    return Clock(
        id="",
        name=item.name,
        size=item.number("clock_size", 4),
        filled=item.number("clock_progress"),
        notes=item.text("description") or None,
    )


def _member(item: Doc, catalogue: Catalogue) -> Member:
    traits = ", ".join(filter(None, (_choice(item, key) for key in _TRAITS)))
    member = Member(
        name=item.name,
        tier=item.number("tier"),
        slashes=item.number("heart_slashes"),
        moves_made=item.number("moves_used"),
        passive=item.text("passive") or None,
        notes="\n".join(filter(None, (traits, item.text("description")))) or None,
    )
    if fold(item.text("adventurer_type")) == "hireling":
        member.hireling, member.tier = _choice(item, "hireling_type") or item.name, 0
    elif role := _choice(item, "adventurer_class"):
        member.role = catalogue.id("classes", item, role, passive=member.passive or "")
    return member


def _choice(item: Doc, key: str) -> str:
    """What was typed, or else what was picked from a list, such as `FITD.ADV_CLASS.ChaosMage`."""
    picked = item.text(key).rpartition(".")[2]
    spaced = "".join(f" {c}" if c.isupper() else c for c in picked).strip()
    return item.text(f"{key}_custom") or ("" if fold(picked) == "custom" else spaced)
