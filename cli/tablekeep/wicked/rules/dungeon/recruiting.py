"""Recruiting minion packs, upgrading them and giving them rooms (W30)."""

from collections.abc import Iterable, Mapping, Sequence

from tablekeep.core.effects.amounts import as_tuple
from tablekeep.core.effects.effect import Ruled
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import suggestion
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.belongings import Payment
from tablekeep.wicked.rules.characters.character import Character, active_characters, cards_of
from tablekeep.wicked.rules.characters.content import ACTIONS, actions_of, must_be_common
from tablekeep.wicked.rules.cycle.content import ACTIVITIES
from tablekeep.wicked.rules.dungeon import orders
from tablekeep.wicked.rules.dungeon.building import OVERRULE
from tablekeep.wicked.rules.dungeon.minions import (
    JOBS,
    MINION_RULES,
    MINIONS,
    UPGRADES,
    Minions,
    OfMinions,
    Upgrade,
    active_packs,
    master_of,
)
from tablekeep.wicked.rules.dungeon.powers import RoomType, Theme, built, dungeon_cards, type_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON, InRoom
from tablekeep.wicked.rules.effects.language import FREE_UPGRADE, ONLY_PACK
from tablekeep.wicked.rules.effects.language import UPGRADES as FREE_UPGRADES
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.names import find_id
from tablekeep.wicked.rules.warning import RuleBent


class Recruited(OfMinions, Event, tag="minions_new", public=True):
    """A minion pack joined the dungeon."""

    master: str | None
    """The name of the wicked one whom they serve."""
    actions: Mapping[str, int]
    """The dots in each action, by its name."""
    summoned: str | None = None
    """Whether they stay for a `roll` or a `scene`, if a spell called them up."""


class Dismissed(OfMinions, Event, tag="minions_remove", public=True):
    """A minion pack left the campaign."""


class Upgraded(OfMinions, Event, tag="minions_upgraded", public=True):
    """A minion pack gained an upgrade."""

    upgrade: str
    """The upgrade's id."""
    upgrade_name: str
    """The upgrade's name."""
    choice: str
    """What was chosen for it."""
    text: str
    """What the upgrade does."""


class Assigned(OfMinions, InRoom, Event, tag="minions_assigned", public=True):
    """A minion pack was given a room."""


def find_origin(world: World, name: str, master: Character | None) -> Ruled:
    """The room, theme or ability called `name`, which a pack can be recruited from."""
    origins = {
        power.id: power
        for power in _powers(world, master)
        if (power.recruits if isinstance(power, RoomType) else _gifts([power]))
    }
    return origins[find_id(origins, name, "source of recruits")]


def check_slot(world: World, master: Character | None) -> None:
    """Refuse one more pack if its master, or else every wicked one, has all that they can keep."""
    most, masters = world.one(MINION_RULES).per_master, active_characters(world)
    if not (master or masters):
        return
    kept = [
        pack
        for pack in active_packs(world)
        if _takes_slot(world, pack.upgrades) and not pack.summoned
    ]
    if master and sum(pack.master == master.id for pack in kept) >= most:
        who = master.name
    elif masters and len(kept) >= most * len(masters):
        who = "Every wicked one"
    else:
        return
    raise Refusal(
        f"{who} has as many minion packs as they can keep, which is {most} (W30).",
        f"Let one go with `wo minions remove`, or {OVERRULE}.",
    )


def recruit(
    world: World, pack: Minions, origin: Ruled | None = None, *, force: bool = False
) -> list[Event]:
    """Add `pack`, filling in the actions of its job and whatever its `origin` gives."""
    rules, master = world.one(MINION_RULES), master_of(world, pack)
    gifts = [world[UPGRADES][id] for id in _gifts([origin] if origin else [])]
    primary = _primary(world, origin) if isinstance(origin, RoomType) else None
    usual = [*filter(None, [primary]), *(world[JOBS][pack.job].actions if pack.job else ())]
    pack.actions = pack.actions or _deal(world, rules.actions, usual, taken=())
    pack.morale = min(rules.starting_morale, rules.max_morale)
    # A script that is run again must hear that the pack exists, not that the slot is taken.
    if not force and pack.id not in world[MINIONS]:
        _check_recruits(world, pack, primary)
        if not pack.secret and _takes_slot(world, [gift.id for gift in gifts]):
            check_slot(world, master)
    world[MINIONS].add(pack)
    dots = {world[ACTIONS][id].name: dots for id, dots in pack.actions.items()}
    joined = Recruited(**pack.about, master=master.name if master else None, actions=dots)
    joined = joined.concerning(*(master.subjects if master else ()))
    # A gift that needs a choice waits for `upgrade`, where the player can make it.
    given = [_grant(world, pack, gift, "", ()) for gift in gifts if not gift.one_activity]
    return [joined, *given, *_second_pack(world, pack, master)]


def fallen_companion(world: World, name: str) -> Minions | None:
    """The pack called `name`, if recruiting it is having it back."""
    pack = world[MINIONS].get(world[MINIONS].match(name) or "")
    return pack if pack and pack.destroyed and orders.can_return(world, pack) else None


def upgrade(
    world: World, pack: Minions, upgrade: Upgrade, choices: Sequence[str], pay: Payment
) -> list[Event]:
    """Give `pack` an upgrade, which its master pays for unless something makes it free."""
    pack.must_be_alive()
    master = master_of(world, pack)
    gift = _unspent_gift(world, pack, master, upgrade)
    # What an ability gave for nothing may be had twice over, as a second mindset is.
    is_second = gift and choices and upgrade.id in _gifts([gift]) and not upgrade.actions
    if upgrade.id in pack.upgrades and not is_second:
        raise Refusal(f"{pack.name}: the pack is already {upgrade.name}.", "Choose another.")
    choice, actions = _read_choices(world, pack, upgrade, choices)
    if upgrade.id in pack.upgrades and not upgrade.one_activity:
        choice = ", ".join(filter(None, (pack.upgrades[upgrade.id], choice)))
    # What a theme or a recruiting room gives is only for the packs that come from it.
    free = pay.free or upgrade.id in _gifts(
        power
        for power in _powers(world, master)
        if not (isinstance(power, Theme) or (isinstance(power, RoomType) and power.recruits))
    )
    if gift and (not free or upgrade.id in pack.upgrades):
        free, pack.picked[gift.id] = True, [upgrade.id]
    if not (free or upgrade.for_sale):
        raise Refusal(
            f"Gold cannot buy {upgrade.name}; it comes from an ability (W30).",
            "To overrule, add --free.",
        )
    price = 0 if free else world.one(MINION_RULES).upgrade_price
    why = Why("upgrade", name=upgrade.name)
    paid = concerning(pay.charge(world, master, price, why), pack.subject)
    clash = _clash(world, pack, upgrade)
    return [*paid, _grant(world, pack, upgrade, choice, actions), *clash]


def assign(world: World, pack: Minions, room: str, *, force: bool = False) -> Assigned:
    place, type = world.one(DUNGEON).rooms[room], type_of(world, room)
    others = [
        other.name for other in active_packs(world) if other.room == room and other is not pack
    ]
    if type and type.packs and len(others) >= type.packs and not force:
        raise Refusal(
            f"{place.name} is taken by {', '.join(others)}.",
            f"Assign them elsewhere first, or {OVERRULE}.",
        )
    pack.room = room
    event = Assigned(**pack.about, room=room, room_name=place.name)
    return event.concerning(world.one(DUNGEON).subject(room))


def dismiss(world: World, pack: Minions) -> Dismissed:
    world[MINIONS].remove(pack.id)
    return Dismissed(**pack.about)


def _powers(world: World, master: Character | None) -> list[Ruled]:
    owned = [
        *dungeon_cards(world, world.one(DUNGEON)),
        *(cards_of(world, master) if master else ()),
    ]
    return [card.entry for card in owned]


def _gifts(powers: Iterable[Ruled]) -> list[str]:
    return [
        id
        for power in powers
        for effect in power.effects
        for id in as_tuple(effect.get(FREE_UPGRADES))
    ]


def _unspent_gift(
    world: World, pack: Minions, master: Character | None, upgrade: Upgrade
) -> Ruled | None:
    """A card that gives the pack one upgrade of several, of which this is one."""
    for power in _powers(world, master):
        is_offered = any(effect.get(FREE_UPGRADE) in upgrade.tags for effect in power.effects)
        if is_offered and power.id not in pack.picked:
            return power
    return None


def _clash(world: World, pack: Minions, new: Upgrade) -> list[Event]:
    for old in (world[UPGRADES][id] for id in pack.upgrades if id != new.id):
        for one, other in ((new, old), (old, new)):
            if one.only_with is not None and other.id not in one.only_with:
                why = Why("excludes", upgrade=one.name, other=other.name)
                return [RuleBent(why=why, rule="W30", subjects=pack.subjects)]
    return []


def _second_pack(world: World, pack: Minions, master: Character | None) -> list[Event]:
    if master is None or pack.summoned:
        return []
    kept = [p for p in world[MINIONS] if p.master == master.id and not (p.destroyed or p.summoned)]
    subjects = (*master.subjects, *(each.subject for each in kept))
    for power in _powers(world, master) if kept[1:] else ():
        if any(effect.get(ONLY_PACK) for effect in power.effects):
            why = Why("only_pack", power=power.name, name=master.name)
            return [RuleBent(why=why, subjects=subjects)]
    return []


def _primary(world: World, room: RoomType) -> str | None:
    """The best action of a room's recruits, which may be one that was picked for the room."""
    picked = world.one(DUNGEON).picked
    picks = (effect.verbs.get("pick", {}) for effect in room.effects)
    actions = (
        id for p in picks if p.get("among") == ACTIONS.name for id in picked.get(p["name"], ())
    )
    return room.primary or next((id for id in actions if id in world[ACTIONS]), None)


def _takes_slot(world: World, upgrades: Iterable[str]) -> bool:
    return all(world[UPGRADES][id].takes_slot for id in upgrades)


def _deal(
    world: World, dots: Sequence[int], wanted: Sequence[str], taken: Iterable[str]
) -> dict[str, int]:
    """Share `dots` out among the actions `wanted`, and then among those that are left."""
    for id in wanted:
        must_be_common(world, id)
    order = dict.fromkeys([*wanted, *(action.id for action in actions_of(world, None))])
    return dict(zip([id for id in order if id not in taken], dots, strict=False))


def _check_recruits(world: World, pack: Minions, primary: str | None) -> None:
    rules = world.one(MINION_RULES)
    if pack.members is not None and not rules.fewest <= pack.members <= rules.most:
        raise Refusal(
            f"A pack has {rules.fewest} to {rules.most} members (W30).",
            f"Choose such a number, or {OVERRULE}.",
        )
    drills = [id for _, room in built(world) for id in room.drills]
    extras = ["", *(id for id in drills if pack.actions.get(id) == max(rules.actions))]
    spreads = [[n for id, n in pack.actions.items() if n and id != extra] for extra in extras]
    if sorted(rules.actions) not in map(sorted, spreads):
        raise Refusal(
            f"A new pack's actions have {'/'.join(map(str, rules.actions))} dots (W30).",
            f"Give those with --actions, or {OVERRULE}.",
        )
    if primary and pack.actions.get(primary) != max(rules.actions):
        raise Refusal(
            f"The best action of those recruits is {world[ACTIONS][primary].name}.",
            f"Change --actions, or {OVERRULE}.",
        )


def _read_choices(
    world: World, pack: Minions, upgrade: Upgrade, choices: Sequence[str]
) -> tuple[str, list[str]]:
    """The words that are kept with an upgrade, and the extra actions that it gives."""
    if upgrade.actions:
        actions = [world[ACTIONS].find(name).id for name in choices]
        new = {id for id in actions if not pack.actions.get(id)}
        if not len(new) == len(actions) == len(upgrade.actions):
            raise Refusal(
                f"{upgrade.name} gives {len(upgrade.actions)} actions that the pack lacks.",
                "Name them after the upgrade, best first.",
            )
        return "", actions
    words = " ".join(choices)
    if upgrade.one_activity:
        if not (activity := world[ACTIVITIES].match(words)):
            raise Refusal(
                f"{upgrade.name} needs a downtime activity after it.",
                suggestion(words, world[ACTIVITIES].ids()),
            ).among(words, world[ACTIVITIES].candidates())
        return activity, []
    return words, []


def _grant(
    world: World, pack: Minions, upgrade: Upgrade, choice: str, actions: Sequence[str]
) -> Upgraded:
    known = [id for id, dots in pack.actions.items() if dots]
    extra = _deal(world, upgrade.actions, actions, known)
    pack.actions |= extra
    pack.upgrades[upgrade.id] = choice
    return Upgraded(
        **pack.about,
        upgrade=upgrade.id,
        upgrade_name=upgrade.name,
        choice=choice or ", ".join(world[ACTIONS][id].name for id in extra),
        text=upgrade.text,
    )
