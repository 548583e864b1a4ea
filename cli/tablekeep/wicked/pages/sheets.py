"""The sheets of Wicked Ones as panels: characters, minions, rooms and parties."""

from collections.abc import Iterator

from tablekeep.views.pages import document as doc
from tablekeep.views.pages.document import Fact, Meter, Panel
from tablekeep.views.wording import dotted, uses_left
from tablekeep.wicked.views.characters.harm import THREATS
from tablekeep.wicked.views.characters.sheet import CharacterSheet, SheetAttribute
from tablekeep.wicked.views.dungeon.forces import heart_track, rank
from tablekeep.wicked.views.dungeon.minion_sheets import MinionSheet
from tablekeep.wicked.views.dungeon.party_sheets import MemberRow, PartySheet
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet, RoomRow


def secret(hidden: bool) -> list[str]:
    return ["secret"] * hidden


def character(sheet: CharacterSheet) -> Panel:
    limits = sheet.limits
    spent = [
        Meter("Stress", sheet.stress, limits.stress, "red"),
        Meter("Dark hearts", sheet.dark_hearts, limits.dark_hearts, "violet"),
        Meter("Gold", sheet.gold, limits.gold, "gold"),
    ]
    earned = [
        Meter("Wicked XP", sheet.wicked_xp, limits.wicked_xp, "green"),
        Meter("Reckless XP", sheet.reckless_xp, limits.reckless_xp, "green"),
        Meter("Supply used", sheet.supply_used, limits.supply_slots),
    ]
    abilities = [Fact(each.name, each.text, uses_left(each.uses_left)) for each in sheet.abilities]
    abilities += [Fact("Magic path", path.name, path.text) for path in sheet.paths]
    blocks = [
        doc.Columns([doc.Tracks(spent), doc.Tracks(earned)]),
        doc.Columns([_attribute(sheet, attribute) for attribute in sheet.attributes]),
        *doc.facts(abilities),
        *doc.facts(_particulars(sheet)),
    ]
    subtitle = dotted(sheet.title, sheet.player and f"played by {sheet.player}")
    return Panel(sheet.name, subtitle, blocks, sheet.conditions)


def minions(pack: MinionSheet) -> Panel:
    rows = [
        Fact("Actions", ", ".join(f"{name} {dots}" for name, dots in pack.actions.items())),
        Fact("Morale", str(pack.morale)),
        Fact("Room", pack.room or ""),
        Fact("Kit", pack.kit),
        Fact("Impulse", pack.impulse or "", pack.impulse_text),
        *(Fact(u.name, dotted(u.choice, u.text), uses_left(u.uses_left)) for u in pack.upgrades),
        Fact("GM's notes", pack.notes or ""),
    ]
    state = [] if pack.condition == "fit" else [pack.condition]
    subtitle = pack.about()
    return Panel(pack.name, subtitle, doc.facts(rows), [*state, *secret(pack.secret)])


def room(sheet: DungeonSheet, room: RoomRow) -> Panel:
    ways = {end for ends in sheet.passages if room.id in ends for end in ends} - {room.id}
    defences = [
        Fact(
            each.kind.capitalize(),
            "Empty lair" if each.empty else each.name,
            dotted(f"tier {each.tier}", "" if each.empty else each.text, *secret(each.secret)),
        )
        for each in room.defences
    ]
    rows = [
        *defences,
        *(
            Fact("Prisoner", p.name, dotted(f"tier {p.tier}", *secret(p.secret)))
            for p in room.prisoners
        ),
        Fact("Minions", ", ".join(room.minions)),
        Fact("Opens on to", ", ".join(other.name for other in sheet.rooms if other.id in ways)),
        Fact("GM's notes", room.notes or ""),
    ]
    tier = None if room.tier is None else f"tier {room.tier}"
    return Panel(
        room.name,
        dotted(room.type if room.type != room.name else None, tier),
        [*doc.paragraphs(f"{room.text}\n\n{room.benefit}"), *doc.facts(rows)],
        ["invaded"] * room.invaded + secret(room.secret),
    )


def party(sheet: PartySheet) -> Panel:
    rows = [*map(_member, sheet.members), Fact("GM's notes", sheet.notes or "")]
    return Panel(sheet.name, sheet.standing(), doc.facts(rows), secret(sheet.secret))


def _member(member: MemberRow) -> Fact:
    hearts = heart_track(member.hearts, member.slashes, member.per_heart)
    text = dotted(
        f"{member.role}, {rank(member.hireling, member.tier)}", "out" if member.down else hearts
    )
    return Fact(member.name, text, dotted(*secret(member.secret), member.passive, member.notes))


def _attribute(sheet: CharacterSheet, attribute: SheetAttribute) -> doc.Tracks:
    limits = sheet.limits
    meters = [
        Meter(
            action.name,
            action.dots,
            limits.dots,
            aside=f"{action.practice_xp}/{limits.practice_xp} XP" * bool(action.practice_xp),
        )
        for action in attribute.actions
    ]
    return doc.Tracks(meters, attribute.name + " (shocked)" * attribute.shocked)


def _particulars(sheet: CharacterSheet) -> Iterator[Fact]:
    yield Fact("Faces", THREATS[sheet.consequence] if sheet.consequence else "")
    yield Fact("Gear", "; ".join(sheet.gear))
    yield Fact("Supply", "; ".join(sheet.supply))
    yield Fact("Valuables", "; ".join(sheet.valuables))
    for defence in sheet.defences:
        yield Fact("Defence", f"Against {defence.against}", "spent" if defence.used else "ready")
    entries = {"Race": sheet.race, "Impulse": sheet.impulse, "Revelry": sheet.revelry}
    yield from (Fact(label, each.name, each.text) for label, each in entries.items() if each)
    yield Fact("Vile friend", sheet.vile_friend or "")
    yield Fact("Flashbacks", sheet.flashbacks)
    yield Fact("GM's notes", sheet.notes or "")
