"""A whole campaign as a document: its game's sections, then the decks and the story so far."""

from tablekeep.core.dealing import faces
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.world import World
from tablekeep.store.campaign import Campaign
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.chapters import chapters
from tablekeep.views.story import Story
from tablekeep.views.wording import counted


def document(campaign: Campaign, world: World, name: str, *, players: bool) -> doc.Document:
    game = campaign.game
    own = doc.Document(name, "Cards and tables", (), ())
    if game.handout:
        own = game.load(game.handout)(world, name, players=players)
    story = Story(campaign, campaign.journal.lines(), players=players)
    held_back = {line.id for line in story.lines if story.players_share(line).held_back}
    passages = [passage for passage in story.tell(story.lines) if not passage.undone]
    decks = list(world[DECKS])
    if players:
        decks = list(map(story.secrets.without_secret_holders, decks))
    shared = [
        doc.Section("decks", "Decks", doc.panels(_deck(world, d, players) for d in decks)),
        doc.Section(
            "story", "The story so far", list(chapters(passages, () if players else held_back))
        ),
    ]
    return own._replace(sections=[*own.sections, *shared], gm=not players, held_back=len(held_back))


def _deck(world: World, deck: Deck, players: bool) -> doc.Panel:
    """Only the discards lie face up. Nobody's copy has the draw pile's order, not even the GM's."""

    def names(ids: list[str]) -> str:
        return ", ".join(face.name for face in faces(deck.cards(world), ids))

    hands = [
        (holder, counted(len(held), "card") if players else names(held))
        for holder, held in deck.hands.items()
    ]
    rows = doc.facts([("Discards", names(deck.discard)), *hands])
    return doc.Panel(deck.id, f"{counted(len(deck.draw), 'card')} to draw", rows)
