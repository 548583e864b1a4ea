"""Nothing is half registered, no modules import each other, and no two classes share a name."""

import ast
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import click
import grimp
import pytest

import tablekeep
from tablekeep.core.events import Event
from tablekeep.core.world import Kind
from tablekeep.games import GAMES
from tablekeep.views.story import event_kinds
from tablekeep.views.wording import wording_of
from tablekeep.wicked.rules.clocks import ClockRemoved
from tools.reference import commands

PACKAGE = Path(tablekeep.__file__).parent


@pytest.fixture(scope="module")
def events():
    return event_kinds("tablekeep")  # which loads every module


def declared(kind):
    modules = [module for name, module in sys.modules.items() if name.startswith("tablekeep.")]
    return {
        value for module in modules for value in vars(module).values() if isinstance(value, kind)
    }


def test_every_event_has_a_wording_where_it_is_looked_for(events):
    assert len(events) > 100
    for event in events:
        wing, rules, _ = event.__module__.partition(".rules.")
        assert rules or wing.split(".")[1] in ("core", "store"), f"the log would not find {event}"
        assert callable(wording_of(event))


def test_a_wording_that_is_missing_or_misplaced_is_noticed(monkeypatch):
    class Unworded(Event, tag="unworded"):
        """Something happened."""

    Unworded.__module__ = "tablekeep.core.dice"
    with pytest.raises(LookupError):
        wording_of(Unworded)
    Unworded.__module__ = __name__
    monkeypatch.setattr(ClockRemoved, "__module__", "tablekeep.wicked.rules.pool")
    with pytest.raises(LookupError):
        wording_of.__wrapped__(ClockRemoved)


def test_no_two_events_of_a_game_share_a_tag(events):
    for game in GAMES.values():
        homes = (f"{game.package}.", "tablekeep.core.", "tablekeep.store.")
        tags = Counter(event.tag for event in set(events) if event.__module__.startswith(homes))
        assert [tag for tag, count in tags.items() if count > 1] == []


def test_every_kind_is_listed_by_a_game(events):
    listed = {kind for game in GAMES.values() for kind in game.kinds}
    # The cards of a plain deck are written inside it, and are no key of a pack.
    assert [kind.name for kind in declared(Kind) - listed] == ["cards"]


def test_every_command_is_in_a_menu(events):
    listed = {command for _, command in commands()}
    assert [c.name for c in declared(click.Command) - listed if c.name != "tablekeep"] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_part_that_a_game_names_is_there(game):
    for part in filter(None, (game.kind_list, game.menu, game.handout, game.press, game.importer)):
        assert game.load(part)


@pytest.mark.parametrize("fields", [{"clock": "gate"}, {"colour": "red"}])
def test_a_record_with_a_missing_or_unknown_field_fails_any_test(fields):
    whole = {"clock": "gate", "name": "Gate", "size": 4, "filled": 0}
    ClockRemoved(**whole)
    with pytest.raises(AssertionError):
        ClockRemoved(**(fields if "clock" in fields else whole | fields))


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("tablekeep", cache_dir=None)  # with imports inside functions
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)


def test_the_platform_names_no_games_module_even_in_a_string():
    wings = [game.package for game in GAMES.values()]
    for path in PACKAGE.rglob("*.py"):
        if f"tablekeep.{path.relative_to(PACKAGE).parts[0]}" not in wings:
            assert not re.search(rf"\b({'|'.join(wings)})\b", path.read_text("utf-8")), path


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py"))
    names = Counter(n.name for tree in trees for n in ast.walk(tree) if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
