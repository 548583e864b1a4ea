"""What a character carries, and paying with their gold (W18, W19)."""

from typing import Literal, TypeAlias

from tablekeep.core.errors import NotFound, Refusal, Usage
from tablekeep.core.events import Event, Subject, concerning
from tablekeep.core.names import as_words, fold, fresh_id, suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import powers, tracks
from tablekeep.wicked.rules.characters.character import Character, OfCharacter, SecretItem
from tablekeep.wicked.rules.characters.rules import GOLD
from tablekeep.wicked.rules.characters.tracks import spend_gold
from tablekeep.wicked.rules.labels import Why, named

Place: TypeAlias = Literal["gear", "supply", "valuables"]


class Produced(OfCharacter, Event, tag="supply", public=True):
    """A supply slot was marked to produce an item."""

    item: str
    """The item."""
    slots_left: int
    """The slots that are still unmarked."""


class ItemChanged(OfCharacter, Event, tag="item", public=True):
    """An item was gained or lost."""

    item: str
    """The item."""
    place: Place
    """The list that it is on."""
    gained: bool
    """Whether it was gained."""


def produce(world: World, character: Character, item: str) -> Produced:
    character.must_be_alive()
    character.must_have(world, "supply")
    item = _tidied(item)
    left = powers.supply_slots(world, character) - character.supply_used
    if left <= 0:
        raise Refusal(
            f"{character.name} has marked every supply slot (W19).",
            f"They clear at recovery. To overrule, run `wo adjust {character.id} supply_used -1`.",
        )
    character.supply_used += 1
    return Produced(**character.about, item=item, slots_left=left - 1)


def take(
    world: World, character: Character, item: str, place: Place, *, force: bool = False
) -> ItemChanged:
    item = _tidied(item)
    items, most = all_items(character)[place], None
    if place != "valuables" and not force:
        character.must_have(world, place)
        most = (powers.gear_slots if place == "gear" else powers.supply_items)(world, character)
    if most is not None and len(items) >= most:
        raise Refusal(
            f"{character.name} has room for {most} items of {place} (W18).",
            "Leave one out or drop one, or overrule with --force.",
        )
    items.append(item)
    return ItemChanged(**character.about, item=item, place=place, gained=True)


def take_in_secret(world: World, character: Character, item: str, name: str) -> ItemChanged:
    """Add a valuable that players do not see on the sheet. `item` may say more than its `name`."""
    taken, secrets = take(world, character, item, "valuables"), character.secret_items or {}
    id = fresh_id(name, "item", secrets)
    character.secret_items = secrets | {id: SecretItem(name=name)}
    return taken.concerning(character.item_subject(id))


def known_items(character: Character) -> dict[Place, list[str]]:
    """What the players know that the character has."""
    secrets = [each for each in (character.secret_items or {}).values() if each.secret]
    return {
        place: [item for item in items if not any(_is_called(item, s.name) for s in secrets)]
        for place, items in all_items(character).items()
    }


def drop(character: Character, name: str, first: Place = "gear") -> ItemChanged:
    """Lose the item called `name` from the list `first`, or else from any other."""
    lists = all_items(character)
    for place, items in ({first: lists[first]} | lists).items():
        if item := match_item(items, name):
            items.remove(item)
            dropped = ItemChanged(**character.about, item=item, place=place, gained=False)
            return dropped.concerning(*_forget_secret(character, item))
    carried = [item for items in lists.values() for item in items]
    missing = NotFound(f"{character.name} has no item called {name}.", suggestion(name, carried))
    raise missing.among(name, carried)


def pay(
    world: World,
    character: Character,
    amount: int | None,
    purpose: str,
    item: str,
    to: Character | None,
) -> list[Event]:
    """Spend gold: on help or a favour, on an item to keep, or on another character."""
    if to is character:
        raise Refusal(f"{character.name} cannot pay themself.", "Name someone else with --to.")
    amount = world.one(GOLD).price if amount is None else amount
    why = named(purpose or item or (to.name if to else "")) or Why("purchase")
    events: list[Event] = [tracks.spend_gold(world, character, amount, why)]
    if to:
        events.append(tracks.give_gold(world, to, amount, Why("gift", name=character.name)))
    if item:
        events.append(take(world, character, item, "valuables"))
    return concerning(events, character.subject, *(to.subjects if to else ()))


def doses(name: str, count: int, *, volatile: bool) -> str:
    """A batch, as a sheet lists it."""
    amount = Why("many_doses" if count > 1 else "one_dose", n=count)
    return str(Why("volatile_doses" if volatile else "doses", name=name, doses=amount))


def volatile_items(character: Character) -> dict[str, tuple[str, str]]:
    """Each valuable that is openly volatile, by an id: as it is, and with one volatility less."""
    once, twice = (str(Why(key, name="")) for key in ("volatile", "twice_volatile"))
    calmer = {twice: once, once: "", ", volatile)": ")"}
    found: dict[str, tuple[str, str]] = {}
    for item in known_items(character)["valuables"]:
        for end in filter(item.endswith, calmer):
            id = fresh_id(item.rpartition(" (")[0], "item", found)
            found[id] = item, item.removesuffix(end) + calmer[end]
    return found


def secrets_of(character: Character, item: str) -> list[Subject]:
    secrets = character.secret_items or {}
    return [character.item_subject(id) for id, s in secrets.items() if _is_called(item, s.name)]


def _forget_secret(character: Character, item: str) -> list[Subject]:
    """The secrets that a dropped item was, each of which ends with the last item of its name."""
    secrets, subjects = character.secret_items or {}, secrets_of(character, item)
    left = [each for items in all_items(character).values() for each in items]
    kept = {id: s for id, s in secrets.items() if any(_is_called(each, s.name) for each in left)}
    character.secret_items = kept or None
    return subjects


def _is_called(item: str, name: str) -> bool:
    return as_words(name) in as_words(item)


def _tidied(item: str) -> str:
    if not item.strip():
        raise Usage("An item needs a name.", "Say what it is.")
    return " ".join(item.split())


def all_items(character: Character) -> dict[Place, list[str]]:
    return {"gear": character.gear, "supply": character.supply, "valuables": character.valuables}


def match_item(items: list[str], name: str) -> str | None:
    """The item with that name, or else the only one that has it in its name."""
    wanted = fold(name)
    exact = [item for item in items if fold(item) == wanted]
    partial = [item for item in items if f"-{wanted}-" in f"-{fold(item)}-"]
    return exact[0] if exact else partial[0] if len(partial) == 1 else None


class Payment(Record):
    """Who pays a price that the rules set, such as the wage of minions."""

    payer: Character | None = None
    """Someone other than the usual payer."""
    free: bool = False

    def charge(self, world: World, usual: Character | None, gold: int, why: Why) -> list[Event]:
        if self.free or not gold:
            return []
        payer = self.payer or usual
        if payer is None:
            raise Refusal(
                f"Somebody must pay {gold} gold for {why} (W19).",
                "Say who with --payer, or add --free.",
            )
        return [spend_gold(world, payer, gold, why)]
