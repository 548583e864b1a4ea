"""A campaign as a document: its game's sections, then the decks and the story so far."""

from functools import partial

from tablekeep.core.dealing import faces
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.errors import Ambiguous, Candidate, NotFound
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import World
from tablekeep.store.campaign import Campaign
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.chapters import chapters
from tablekeep.views.story import Story
from tablekeep.views.wording import counted


def document(
    campaign: Campaign, world: World, name: str, *, players: bool, session: int | None = None
) -> doc.Document:
    """With a `session`, the story is that evening's alone."""
    game, story = campaign.game, Story(campaign, campaign.journal.lines(), players=players)
    own = game.load(game.handout)(world, name, story) if game.handout else _cards(name, story)
    lines = [line for line in story.lines if session in (None, story.sessions[line.id])]
    told = list(chapters(story, lines, partial(game.load(game.recap), world, story)))
    if session is not None and not told:
        latest = story.sessions[story.lines[-1].id] if story.lines else 0
        hint = f"The latest is {latest}." if latest else "This campaign has counted none."
        raise NotFound(f"There is nothing to tell of a session {session}.", hint)
    decks = list(world[DECKS])
    if players:
        decks = list(map(story.secrets.without_secret_holders, decks))
    shared = [
        doc.Section("decks", "Decks", doc.panels(_deck(world, d, players) for d in decks)),
        doc.Section(doc.STORY, "The story so far" if session is None else "The story", told),
    ]
    held_back = sum(story.players_share(line).held_back for line in lines)
    return own._replace(sections=[*own.sections, *shared], gm=not players, held_back=held_back)


def excerpt(whole: doc.Document, character: str | None, *, story: bool) -> doc.Document:
    """One character's sheet, the story, or both."""
    sections = [] if character is None else [_sheet(whole, character)]
    sections += [section for section in whole.sections if story and section.id == doc.STORY]
    return whole._replace(opening=(), sections=sections, held_back=whole.held_back * story)


def _sheet(whole: doc.Document, name: str) -> doc.Section:
    """It is looked for in the document, where a secret character is one that never was."""
    sheets = {
        panel.names: section._replace(blocks=doc.panels([panel]))
        for section in whole.sections
        for block in section.blocks
        if isinstance(block, doc.Panels)
        for panel in block.panels
        if panel.names
    }
    found = [names for names in sheets if fold(name) == fold(names[0])]
    found = found or [names for names in sheets if fold(name) in map(fold, names)]
    if found[1:]:
        ids = ", ".join(names[0] for names in found)
        raise Ambiguous(f"More than one character is called {name}.", f"Name one: {ids}.")
    if not found:
        hint = suggestion(name, (names[0] for names in sheets))
        known = (Candidate(names[0], tuple(reversed(names))) for names in sheets)
        raise NotFound(f"There is no character called {name}.", hint).among(name, known)
    return sheets[found[0]]


def _cards(name: str, story: Story) -> doc.Document:
    """With no rules to say what is happening, it is whatever was done last."""
    passages = (passage for line in reversed(story.lines) for passage in story.tell([line]))
    last = next((passage for passage in passages if passage.text and not passage.undone), None)
    now: list[doc.Block] = []
    if last:
        first, *rest = last.text
        now = [doc.Spotlight("Latest", first.text, [doc.Paragraph(line.text) for line in rest])]
    return doc.Document(name, "Cards and tables", (), [doc.Section(doc.NOW, "Now", now)])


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
