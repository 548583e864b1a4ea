"""What a change of packs does to the entries and to the game, and fitting the game to it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress

from tablekeep.core import dealing
from tablekeep.core.cards import DECK_LISTS, full_deck, parts_of
from tablekeep.core.chance import Dice
from tablekeep.core.data import Data, changes, dotted, or_none
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.errors import Invalid, Problem, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.store import play
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import state_paths
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.disk.resources import schema
from tablekeep.store.packs.layers import RULES
from tablekeep.store.packs.pictures import picture_problems
from tablekeep.store.packs.spelling import former_ids
from tablekeep.store.saved_world import SavedWorld
from tablekeep.store.schema.loading import SETTINGS, apply_schema
from tablekeep.store.schema.shape import conform
from tablekeep.store.sharing.events import CardsLost, EntriesChanged, EntryChange, KeyChange


class Before:
    """The campaign as it is before its packs change. What is broken in it is passed over."""

    def __init__(self, campaign: Campaign) -> None:
        self.entries: dict[str, Data] = {}
        self.files: dict[str, Data] = {}
        self.cards: dict[str, Counter[str]] = {}
        self.users: dict[str, list[str]] = defaultdict(list)
        self.is_sound = False
        self.picture_faults: set[Problem] = set()
        with suppress(Invalid):
            self.entries, self.is_sound = _entries(campaign), True
            self.picture_faults = _picture_faults(campaign)
        for path in state_paths(campaign) if self.is_sound else ():
            with suppress(Invalid):
                self.files[path] = campaign.load(path).require_valid().data
                for entry in _named_in(campaign, path):
                    self.users[entry].append(without_suffix(path))
        world = SavedWorld(campaign, lenient=True)
        for deck in _decks(world):
            self.cards[deck.id] = _due(deck, world)
            for entry, place in _places_of_cards(deck, world):
                self.users[entry].append(place)


def fit(world: SavedWorld, before: Before, dice: Dice, *, force: bool) -> list[Event]:
    """Stage what the game needs under the packs as they now are, or refuse with what is amiss.

    Unless `force`, no hand loses a card.
    """
    campaign = world.campaign
    entries = _entries(campaign)
    if faults := _picture_faults(campaign) - before.picture_faults:
        raise Invalid.of(faults)
    differences = tuple(_differences(before, entries)) if before.is_sound else ()
    for path, old in before.files.items():
        _write_new_ids(campaign, path, old)
    events: list[Event] = [EntriesChanged(entries=differences)] if differences else []
    held: list[Problem] = []
    for deck in _decks(world):
        if before.cards.get(deck.id) != _due(deck, world):
            synced, lost = _sync(deck, world, dice)
            events += [synced] * bool(synced.added or synced.removed) + lost
            held += [] if force else [_held(world, each) for each in lost]
    if misfits := sorted({*world.save(), *play.new_problems(campaign)}):
        raise Refusal(
            "Nothing was changed: the game still uses what would be lost.",
            "Take those out of play first. If one has a new id, the pack can say `formerly`.",
            [*misfits, *held],
        )
    if held:
        raise Refusal(
            "Nothing was changed: cards that are held would be lost.",
            "Discard them first, or add --force to take them out of the hands.",
            held,
        )
    return events


def _write_new_ids(campaign: Campaign, path: str, old: Data) -> None:
    """Give a file today's ids for all that it meant, as a later version may forget former ones."""
    if (name := campaign.schema_of(path)) and name != SETTINGS:
        new, flaws = conform(old, schema(name), lambda _: None, campaign.content.resolve)
        if not flaws:
            campaign.change(path, old, new)
            campaign.change(path, campaign.data(path), new)  # an id that this version forgets


def _picture_faults(campaign: Campaign) -> set[Problem]:
    return set(picture_problems(campaign.settings.game, campaign.packs()))


def _sync(deck: Deck, world: World, dice: Dice) -> tuple[dealing.Synced, list[CardsLost]]:
    hands = {holder: Counter(cards) for holder, cards in deck.hands.items()}
    synced = dealing.sync(deck, deck.cards(world), dice)
    lost = {holder: had - Counter(deck.hands.get(holder, ())) for holder, had in hands.items()}
    return synced, [
        CardsLost(deck=deck.id, holder=holder, cards=tuple(cards.elements()))
        for holder, cards in lost.items()
        if cards
    ]


def _held(world: SavedWorld, lost: CardsLost) -> Problem:
    document = world.campaign.load(world.path(DECKS, lost.deck)).document
    return document.problem(("hands", lost.holder), f"{lost.holder} holds {', '.join(lost.cards)}")


def _decks(world: World) -> Iterator[Deck]:
    for id in world[DECKS].ids():
        with suppress(Invalid):
            yield world[DECKS][id]


def _due(deck: Deck, world: World) -> Counter[str]:
    return Counter(full_deck(deck.cards(world), deck.players or 1))


def _places_of_cards(deck: Deck, world: World) -> Iterator[tuple[str, str]]:
    """Each card of a deck in play as an entry, with each pile or hand that has it."""
    parts = parts_of(world[DECK_LISTS][deck.source], world)
    for path, pile in deck.piles().items():
        for id in dict.fromkeys(pile):
            for part in parts:
                home = f"decks/{part.id}" if id in part.cards else part.kind
                yield f"{home}/{id}", "/".join(["decks", deck.id, *map(str, path)])


def _named_in(campaign: Campaign, path: str) -> set[str]:
    """The entries that a file refers to."""
    named = set()

    def note(among: str, text: str, loosely: bool) -> str:
        id = campaign.content.resolve(among, text, loosely)
        named.add(f"{among}/{id}")
        return id

    apply_schema(campaign.load(path).document, campaign.schema_of(path), note)
    return named


def _entries(campaign: Campaign) -> dict[str, Data]:
    """Every entry and section of the rules as KIND/ID, and the decks' cards by themselves."""
    kinds = [*(kind.name for kind in campaign.game.kinds if kind.home == "pack"), RULES]
    entries = {}
    for kind in kinds:
        for id, data in campaign.content.entries(kind).items():
            entries[f"{kind}/{id}"] = data
            if kind == DECK_LISTS.name:
                entries[f"{kind}/{id}"] = {k: v for k, v in data.items() if k != "cards"}
                entries |= {f"{kind}/{id}/{k}": v for k, v in data.get("cards", {}).items()}
    return entries


def _differences(before: Before, after: Mapping[str, Data]) -> Iterator[EntryChange]:
    successors = _successors(before.entries, after)
    for old, data in before.entries.items():
        users = tuple(dict.fromkeys(before.users.get(old, ())))
        if (new := successors.get(old)) is None:
            yield EntryChange(entry=old, how="removed", used_by=users)
            continue
        values = tuple(
            KeyChange(key=dotted(path), old=or_none(was), new=or_none(now))
            for path, was, now in changes(data, after[new])
            if path != ("formerly",)
        )
        if new != old:
            yield EntryChange(entry=new, how="renamed", was=old, values=values, used_by=users)
        elif values:
            yield EntryChange(entry=new, how="changed", values=values, used_by=users)
    known = set(successors.values())
    yield from (EntryChange(entry=new, how="added") for new in after if new not in known)


def _successors(before: Mapping[str, Data], after: Mapping[str, Data]) -> dict[str, str]:
    """What each entry is called afterwards. A deck comes before its cards, which go with it."""
    called: dict[tuple[str, str], str] = {}
    for new, data in after.items():
        home, _, id = new.rpartition("/")
        called |= {(home, name): new for name in (fold(id), *former_ids({id: data}))}
        if "/" not in home:  # a sheet finds an entry by its name too, though a pile does not
            for name in filter(None, (data.get("name"), *data.get("aliases", ()))):
                called.setdefault((home, fold(name)), new)
    successors: dict[str, str] = {}
    for old in before:
        home, _, id = old.rpartition("/")
        if new := old if old in after else called.get((successors.get(home, home), fold(id)), ""):
            successors[old] = new
    return successors
