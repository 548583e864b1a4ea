"""`wo scene`: preparing scenes, and playing them."""

from typing import Any

import click

from tablekeep.commands.declare import Lookup, action, query, with_options
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.names import as_words, fresh_id, slug
from tablekeep.core.world import World
from tablekeep.views import terminal
from tablekeep.views.report import Happened
from tablekeep.wicked.commands.flags import NAME, TIER, notes_option
from tablekeep.wicked.commands.options import POSITION
from tablekeep.wicked.commands.usual import group_with_default, with_show
from tablekeep.wicked.rules.cycle import scenes
from tablekeep.wicked.rules.cycle.scenes import SCENES, PreparedClock, Scene, Stakes
from tablekeep.wicked.rules.cycle.state import CYCLE, Stage
from tablekeep.wicked.rules.dungeon.parties import CLASSES, Member
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.rules.lore.things import LORE, Lore
from tablekeep.wicked.views.cycle.due import CycleProgress, due
from tablekeep.wicked.views.cycle.scenes import CastMember, SceneList, SceneOpening, scene_list
from tablekeep.wicked.views.notes import notes_text


def _clock(ctx: click.Context, param: click.Parameter, text: str | None) -> PreparedClock | None:
    """Read `Alarm`, `Alarm:6` or `Alarm:6:The guards come`."""
    if text is None:
        return None
    name, size, then = [*text.split(":", 2), "", ""][:3]
    if not size.strip().isdecimal():
        name, size, then = text, "", ""
    return PreparedClock(
        name=NAME.convert(name, param, ctx), size=int(size[:9]) if size else None, then=then.strip()
    )


def _clock_option(name: str, help: str) -> Any:
    return click.option(name, callback=_clock, metavar="NAME[:SIZE[:THEN]]", help=help)


stakes_options = with_options(
    click.option("--position", "-p", type=POSITION, help="The position of a roll that names none."),
    _clock_option("--clock", "The clock that rolls fill. It is made if it is new."),
    _clock_option("--danger", "The clock that their consequences fill, likewise."),
)


@action(
    'wo scene "Grok inspects the new pit"',
    "wo scene start mill-by-night",
    'wo scene "The gate" -p dire --clock Gate:6 --danger "Alarm:4:The guards come"',
)
@click.argument("title", type=NAME)
@stakes_options
def start(request: Request, title: str, **stakes: Any) -> list[Event] | Happened:
    """Zoom in on a scene. It lasts until the next, or the end of the phase or session.

    The name of a prepared scene brings in its notes, cast, clocks and foes.
    """
    world = request.world
    if not (id := world[SCENES].match(title) or _short_for(world, title)):
        return scenes.start(world, title, Stakes(**stakes))
    prepared, index = world[SCENES].find(id), Index(world)
    cast = [each for name in prepared.cast for each in index.linked(name)]
    # A secret among them must not hide the scene from the players.
    world[LORE].named |= {e.thing.id for e in cast if isinstance(e.thing, Lore) and not e.secret}
    return SceneOpening(
        events=tuple(scenes.start_prepared(world, prepared, Stakes(**stakes))),
        text=prepared.text,
        notes=notes_text(prepared.notes),
        cast=tuple(
            CastMember.copied_from(e, id=e.ref, text=e.read("text"), notes=e.read("notes") or None)
            for e in cast
        ),
    )


def _short_for(world: World, word: str) -> str | None:
    """At a terminal, one word may stand for a scene that is waiting to be played."""
    if " " in word or not terminal.is_attended():
        return None
    start = as_words(word).rstrip()
    found = [s.id for s in world[SCENES] if not s.played and start in as_words(f"{s.id} {s.name}")]
    return found[0] if len(found) == 1 else None


@action("wo scene set deadly", "wo scene set --clock Escape:6", name="set")
@click.argument("word", type=POSITION, required=False, metavar="[POSITION]")
@stakes_options
@click.option("--clear", is_flag=True, help="First forget the position and both clocks.")
def set_stakes(request: Request, word: str | None, clear: bool, **stakes: Any) -> list[Event]:
    """Say what the scene's rolls take from now on, unless they say otherwise."""
    if word and stakes["position"] not in (None, word):
        raise Usage("Two positions are given.", "Leave one out.")
    stakes["position"] = word or stakes["position"]
    if not (clear or any(stakes.values())):
        raise Usage("Nothing is to be set.", "Give --position, --clock, --danger or --clear.")
    return scenes.set_stakes(request.world, Stakes(**stakes), afresh=clear)


@action("wo scene end")
def end(request: Request) -> CycleProgress:
    """Zoom back out. The scene's clocks stay until they fill or you remove them."""
    world = request.world
    left = [id for id in world.one(CYCLE).scene_clocks if Stage.running(world, id)]
    tidy = due("Its clocks run on. To drop them", f"wo clock remove {' '.join(left)}")
    return CycleProgress(events=(scenes.end(world),), due=(tidy,) if left else ())


@action(
    'wo scene new "The toll bridge" --cast lame-piet --clock Cross:6 --foe "Osric:knight:1"',
    creates=True,
)
@click.argument("name", type=NAME)
@click.option("--text", default="", help="What to read aloud.")
@notes_option
@click.option("--cast", multiple=True, metavar="THING", help="Who is there, or where that is.")
@click.option(
    "--foe",
    "foes",
    multiple=True,
    metavar="NAME[:CLASS[:TIER]]",
    help="An enemy. With a trade in place of a class, a hireling.",
)
@stakes_options
def new(
    request: Request,
    name: str,
    text: str,
    notes: str | None,
    cast: tuple[str, ...],
    foes: tuple[str, ...],
    **stakes: Any,
) -> list[Event]:
    """Prepare a scene, as a file in scenes/ that you can go on writing. Repeat --cast and --foe."""
    world, index = request.world, Index(request.world)
    refs = [index.one(each).ref for each in cast]
    made = Scene(id=slug(name, "scene"), name=name, text=text, notes=notes, cast=refs)
    for foe in (_foe(world, each) for each in foes):
        made.foes[fresh_id(foe.name, "member", made.foes)] = foe
    return [scenes.prepare(world, made, Stakes(**stakes))]


def _foe(world: World, text: str) -> Member:
    name, role, tier = (part.strip() for part in [*text.split(":", 2), "", ""][:3])
    known = world[CLASSES].match(role) if role else None
    if role and tier and not known:  # a hireling has no tier, so this is a misspelt class
        world[CLASSES].find(role)
    return Member(
        name=NAME.convert(name, None, None),
        role=known,
        hireling=None if known else role or None,
        tier=click.types.convert_type(TIER)(tier or 0),
    )


@query("wo scene list", name="list")
def list_scenes(request: Request) -> SceneList:
    """List the prepared scenes."""
    return scene_list(request.world)


@action("wo scene remove mill-by-night")
@click.argument("prepared", type=Lookup(SCENES), metavar="SCENE")
def remove(request: Request, prepared: Scene) -> list[Event]:
    """Throw a prepared scene away."""
    return [scenes.remove(request.world, prepared)]


scene = with_show(
    group_with_default(
        start,
        "scene",
        "Prepare a scene, or zoom in on one.",
        set_stakes,
        end,
        new,
        list_scenes,
        remove,
    )
)
