"""Learning the effect language: its words, and trying a card."""

import click

from tablekeep.commands.declare import command
from tablekeep.commands.homebrew.choosing import ENTRY, browse, choose_game, find_entry, game_option
from tablekeep.commands.running.runner import Runner
from tablekeep.core.effects.effect import Ruled
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import World
from tablekeep.games import GAMES
from tablekeep.store.homebrew.library import Library
from tablekeep.views.report import Report


@command(
    "tablekeep pack try abilities fury",
    "tablekeep pack try leech-stone --pack swamp",
    name="try",
    anywhere=True,
    seed=True,
)
@click.argument("words", nargs=-1, required=True, metavar=ENTRY)
@game_option
def try_entry(runner: Runner, words: tuple[str, ...], game: str | None) -> Report:
    """Show an entry's rule in words, and what each effect does in a sample situation.

    It needs no game, and changes none. --seed gives other dice.
    """

    def attempt(library: Library) -> Report:
        from tablekeep.views.core.effects.trying import tried

        found, owner = find_entry(library, words), GAMES[library.game]
        kind = next((k for k in owner.kinds if k.home == "pack" and k.name == found.kind), None)
        if kind is None or not issubclass(kind.type, Ruled):
            raise Refusal(f"{found.title} cannot have effects.", "See it with `pack show`.")
        entry, seed = library.content[kind][found.id], str(runner.options.seed or 1)
        return tried(owner, World(library.content), kind, entry, seed)

    return browse(runner, game, words[0], attempt)


@command(
    "tablekeep pack words --game zone",
    "tablekeep pack words moments",
    "tablekeep pack words heal",
    anywhere=True,
)
@click.argument("word", required=False, metavar="[ROLE|WORD]")
@game_option
def words(runner: Runner, word: str | None, game: str | None) -> Report:
    """List the words that effects are written in, each with an example.

    ROLE is keys, moments, periods, targets, conditions, counts, costs, verbs or modifiers.
    """
    from tablekeep.views.core.effects.vocabulary import WordList, words_of

    choose_game(runner, game)
    id = runner.game or (runner.campaign and runner.campaign.settings.game)
    speaking = [each for each in GAMES.values() if each.language]
    rows = [
        row for each in [g for g in speaking if g.id == id] or speaking for row in words_of(each)
    ]
    found = [r for r in rows if word is None or fold(word) in (r.role, f"{r.role}s", fold(r.name))]
    if not found:
        known = dict.fromkeys(name for row in rows for name in (f"{row.role}s", row.name))
        raise NotFound(f"No effect has the word {word}.", suggestion(str(word), known))
    return WordList(words=tuple(found))
