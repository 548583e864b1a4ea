"""A marker word is planted in every secret place of both games, and no player may ever see it.

Each place has its own ending to the word, so that a failure says where the leak is.
"""

import re
import shutil
from pathlib import Path

import click
import pytest

from tablekeep.commands.parsing import options
from tablekeep.wicked import WICKED
from tablekeep.zone import ZONE
from tests.cli import Cli
from tests.serving import serving
from tools.reference import commands

SEED = "918273645"
MARKERS = re.compile(rf"xyzzy\w*|{SEED}", re.IGNORECASE)

EITHER_GAME = """
tablekeep note "Everyone saw this"
tablekeep note --secret xyzzynote -m xyzzynotemessage
tablekeep note xyzzyundone -m xyzzyundonemessage
tablekeep undo
deck new fate --from omens
deck draw fate -n 2 --to grok -m xyzzydrawmessage
deck stack fate xyzzydeep
tablekeep table whispers
"""

LAIR = """
wo character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1
wo session start "In the open"
wo clock new Gate --size 4
wo faction new Abbey --tier 2 --goal "Bless the mines" --notes xyzzyfactionnotes
wo minions new Lads --job grunts --master grok
wo party new Hopefuls
wo party add hopefuls Edda --class knight --notes xyzzymotive --passive xyzzypassive
wo roll grok smash --clock gate --result 6 -m "Kicks it in"

# Secret from the start, and then played with.
wo character new Xyzzyspy --calling shadow --secret --gear xyzzygear -m xyzzyspymessage
wo roll xyzzyspy skulk --result 4 -m xyzzyrollmessage
wo suffer xyzzyspy cost xyzzycost
wo roll grok smash --assist xyzzyspy --result 6 -m xyzzyassistmessage
wo fact yes "The mill has a cellar" --by xyzzyspy
wo minions new Sneaks --job scouts --master xyzzyspy --force
deck draw fate --to xyzzyspy
wo clock new Xyzzyclock --size 6 --secret -m xyzzyclockmessage
wo clock tick xyzzyclock 2 -m xyzzytickmessage
wo roll grok smash --danger xyzzyclock --result 4 -m xyzzydangermessage
wo suffer grok complication
wo roll 2 --result 6 -m "Nobody notices Xyzzyclock"
wo faction new Xyzzycult --secret --text xyzzycreed --goal Xyzzycultgoal -m xyzzycultmessage
wo faction goal abbey Xyzzyabbeygoal --secret
wo fact new "Xyzzyfact is so" --secret -m xyzzyfactmessage
wo fortune 2 --secret -m xyzzyfortunemessage
wo dungeon add room --name Xyzzyroom --text xyzzydecor --off entrance --secret -m xyzzyroommessage
wo dungeon add room --name Cellar --off xyzzyroom
wo dungeon add trick Xyzzyinside --in xyzzyroom --force -m xyzzyinsidemessage
wo dungeon connect xyzzyroom sanctum
wo minions assign lads xyzzyroom
wo dungeon add trap Xyzzytrap --in entrance --text xyzzytrigger --secret --force
wo dungeon add prisoner Xyzzycaptive --in sanctum --secret --force
wo minions new Xyzzypack --job grunts --master grok --in sanctum --secret --force
wo party new Xyzzyparty --secret
wo party add xyzzyparty Xyzzyfollower --class scout -m xyzzyfollowermessage
wo party add hopefuls Xyzzymole --class scout --secret
wo party slash xyzzymole 1 -m xyzzyslashmessage
wo downtime new craft Xyzzyproject --secret
wo downtime tick xyzzyproject 1 -m xyzzyprojectmessage

# Homebrew, both in the open and behind a secret.
wo character new Nib --calling lurker
wo character new Xyzzymoll --calling spy --secret
wo dungeon add room cistern --name Xyzzywell --off entrance --secret
wo party add hopefuls Xyzzyturncoat --class turncoat --secret
wo roll nib skulk --result 6

# Open at first, and hidden later.
wo character new Xyzzylatehero --calling brute -m xyzzylateheromessage
wo roll xyzzylatehero smash --result 6 -m xyzzylaterollmessage
wo fact yes "The ford is shallow" --by xyzzylatehero
wo downtime new craft Ladder --for xyzzylatehero
wo hide xyzzylatehero
wo clock new Xyzzylateclock --size 4
wo roll grok smash --clock xyzzylateclock --result 6 -m xyzzylateclockmessage
wo hide xyzzylateclock
wo faction new Xyzzylatefaction --text xyzzylatecreed --goal Xyzzylategoal
wo hide xyzzylatefaction
wo fact new "Xyzzylatefact is so" --id late
wo hide late
wo plan new Xyzzyplan --step Xyzzystep --step Xyzzyotherstep -m xyzzyplanmessage
wo plan done -m xyzzystepmessage
wo hide plan
wo dungeon add room --name Xyzzylateroom --off sanctum -m xyzzylateroommessage
wo dungeon add lock Xyzzylatelock --in xyzzylateroom --force
wo hide xyzzylateroom
wo dungeon add creature Xyzzylatebeast --in entrance --force -m xyzzylatebeastmessage
wo hide xyzzylatebeast
wo party add hopefuls Xyzzylatemember --class scout -m xyzzylatemembermessage
wo hide xyzzylatemember
wo clock new Xyzzybyhand --size 4
wo set clocks/xyzzybyhand secret true

# Gone, and never revealed.
wo clock new Xyzzygone --size 4 --secret
wo clock remove xyzzygone -m xyzzygonemessage
wo clock new Xyzzylategone --size 4 -m xyzzylategonemessage
wo hide xyzzylategone
wo clock remove xyzzylategone
wo dungeon add trick Xyzzygonetrick --in sanctum --force
wo hide xyzzygonetrick
wo dungeon remove xyzzygonetrick -m xyzzygonetrickmessage
wo clock new Xyzzydeleted --size 4
wo clock tick xyzzydeleted -m xyzzydeletedmessage
wo hide xyzzydeleted
wo note "Xyzzydeleted looms"
wo clock new Xyzzyundoneclock --size 4
wo undo

# The GM's own words.
wo set characters/grok notes xyzzysheetnotes
wo set characters/grok x-plot xyzzykey
wo set clocks/gate notes xyzzyclocknotes
wo set dungeon rooms.entrance.notes xyzzyroomnotes
wo next calamity
wo calamity even --result 1
wo calamity pocket xyzzypocket -m xyzzypocketmessage
wo invasion start hopefuls
wo invasion next --auto
wo scene new Xyzzyprep --text xyzzyreadaloud
wo npc new Xyzzynpc --secret
wo npc new Marta --notes xyzzynpcnotes
wo scene "Xyzzycult meets" --clock xyzzyclock
wo fortune 2 --secret -m xyzzylastroll
"""

TRIP = """
zone buy berdan -m "Armed at last"
zone move tower
zone set stalkers/ann notes xyzzyseatnotes
zone set stalkers/ann x-plot xyzzykey
"""

# Nothing here is secret in itself, but to name a card would give away a hand or the pile.
PACK = """
decks:
  omens:
    name: Omens
    notes: xyzzydecknotes
    cards:
      xyzzyfirst: {name: Xyzzyfirst, copies: 4}
      xyzzydeep: {name: Xyzzydeep, copies: 4}
tables:
  whispers:
    name: Whispers
    rows: [xyzzywhisper]
"""
HOMEBREW = {
    WICKED: """
callings:
  lurker: {name: Lurker, notes: xyzzycallingnotes, x-plot: xyzzycallingkey}
  spy: {name: Xyzzycalling, text: xyzzycallingtext}
abilities:
  undertow:
    {name: Undertow, calling: lurker, core: true, notes: xyzzyabilitynotes, x-plot: xyzzyabilitykey,
     effects: [{dice: +1, notes: xyzzyeffectnotes, x-plot: xyzzyeffectkey}]}
rooms:
  cistern:
    {name: Xyzzytype, tier: 1, text: xyzzytypetext,
     effects: [{dice: +1, on_success: [{say: xyzzysaying}]}, {defence: xyzzydefence}]}
classes:
  turncoat: {name: Xyzzyclass, passive: xyzzyclasspassive}
""",
    ZONE: """
gear:
  berdan: {patches: true, notes: xyzzygearnotes, x-plot: xyzzygearkey}
stalkers:
  doctor: {patches: true, notes: xyzzystalkernotes}
places:
  tower: {patches: true, notes: xyzzyplacenotes, x-plot: xyzzyplacekey}
""",
}

STARTS = {
    WICKED: (f"wo init game --seed {SEED}", LAIR),
    ZONE: (f"zone init game --seed {SEED} --player ann=doctor --bot bob=rhino --first ann", TRIP),
}
# Things that are open, that are a typo away from a secret, and that are secret.
OPEN = {WICKED: ["grok", "gate", "sneaks", "lads", "hopefuls", "fate"], ZONE: ["ann", "fate"]}
TYPOS = ["xyzyspy", "xyzylategone", "nothing-like-it"]
SECRET = ["xyzzyspy", "xyzzyclock", "xyzzypack", "xyzzyparty", "xyzzylategone"]
HAND = ("holder", "grok")


@pytest.fixture(scope="module", params=STARTS)
def planted(request, tmp_path_factory):
    """A campaign with the marker in every secret place, and its game."""
    cli, (start, script) = Cli(), STARTS[request.param]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("secrets"))
        cli(start)
        cli.cd("game")
        cli("tablekeep pack new omens")
        cli.write("packs/omens/omens.yaml", PACK + HOMEBREW[request.param])
        for line in (EITHER_GAME + script).splitlines():
            if line and not line.startswith("#"):
                cli(line)
        Path("clocks/xyzzydeleted.yaml").unlink(missing_ok=True)
        for path in Path().glob("**/*.yaml"):
            if "packs" not in path.parts:
                cli.write(path, cli.read(path) + "x-aside: xyzzyaside  # xyzzycomment\n")
        cli("tablekeep check")
        return request.param, Path.cwd()


@pytest.fixture
def game(planted, cli):
    shutil.copytree(planted[1], "game")
    cli.cd("game")
    return planted[0]


def for_players(game):
    """Each command of this game that takes --players, from a walk of the menus."""
    return {
        command: line
        for line, command in commands()
        if options.PLAYERS in command.params and command.game in (None, game)
    }


def lines_for(command, line, names):
    """The command with each name in each place that takes one."""
    arguments = [param for param in command.params if isinstance(param, click.Argument)]
    yield from (f"{line} {name}" for name in names if arguments)
    line += " fate" * any(argument.required for argument in arguments)
    for param in command.params:
        if isinstance(param, click.Option) and param.metavar in ("NAME", "HOLDER"):
            # A hand that is named is turned up on purpose, for its holder.
            yield from (f"{line} {param.opts[-1]} {n}" for n in names if (param.name, n) != HAND)


def views(cli, game, names):
    """What each command shows the players, as text and as JSON."""
    for command, line in for_players(game).items():
        if " export " not in line:
            for typed in [line, *lines_for(command, line, names)]:
                for flags in ("--players", "--players --json"):
                    yield f"{typed} {flags}", cli(f"{typed} {flags}", exit=None)


def handouts(cli, flags=""):
    for line in ("html ../out", "markdown ../out", "markdown ../out/all.md"):
        cli(f"tablekeep export {line} {flags}")
    return {name: content.decode() for name, content in cli.snapshot("../out").items()}


def leaks(texts):
    found = {name: sorted(set(MARKERS.findall(text.lower()))) for name, text in texts.items()}
    return {name: " ".join(words) for name, words in found.items() if words}


def test_the_menus_are_walked_to_the_end():
    lines = " ".join(for_players(WICKED).values()) + " ".join(for_players(ZONE).values())
    for words in ("wo status", "wo party show", "zone map", "deck show", "log", "export html"):
        assert words in lines


def test_no_handout_has_a_secret(cli, game):
    made = handouts(cli)
    assert leaks(made) == {}
    assert all("Everyone saw this" in made[name] for name in ("index.html", "all.md", "story.md"))


def test_no_excerpt_has_a_secret(cli, game):
    parts = ["", "--session 0", f"--character {OPEN[game][0]}"]
    made = {part: cli(f"tablekeep export markdown --chat {part}").out for part in parts}
    made["errors"] = cli("tablekeep export markdown --chat --character xyzyspy", exit=1).err
    assert leaks(made) == {}
    assert "Everyone saw this" in made["--session 0"]


def test_nothing_that_the_players_server_sends_has_a_secret(cli, game):
    with serving("tablekeep serve") as site:
        sent = [site.ask()]
        cli("tablekeep note --secret xyzzylive")
        cli.write("decks/xyzzybroken.yaml", "source: xyzzysource\n")
        assert "xyzzybroken" in site.told() + site.told()
        sent += [site.ask(), site.ask("HEAD"), site.ask("POST"), site.ask(Host="elsewhere.example")]
        sent += [site.ask(path=path) for path in ("/campaign.yaml", "/decks/", "/?gm=1", "/gm/")]
        Path("decks/xyzzybroken.yaml").unlink()
        cli("tablekeep note 'And this'")
        sent.append(site.after(sent[0]))
    assert sent[1].body == sent[0].body, "a secret change must not even be noticed"
    assert ("Everyone saw this" in sent[0].body, "And this" in sent[-1].body) == (True, True)
    assert leaks({number: str(answer) for number, answer in enumerate(sent)}) == {}


def test_the_gm_is_shown_what_the_players_were_not(cli, game):
    made = handouts(cli, "--gm")
    expected = {"xyzzynote", "xyzzydrawmessage"}
    if game == WICKED:
        expected |= {"xyzzyspy", "xyzzyclock", "xyzzysheetnotes", "xyzzyroom", "xyzzypocket"}
    assert all(expected <= set(leaks(made)[name].split()) for name in ("index.html", "all.md"))
    assert leaks(handouts(cli)) == {}, "the players' export must leave none of the GM's behind"


def test_no_view_error_or_suggestion_has_a_secret(cli, game):
    shown = views(cli, game, OPEN[game] + TYPOS)
    assert leaks({line: result.out + result.err for line, result in shown}) == {}


@pytest.mark.parametrize("planted", [WICKED], indirect=True)
def test_a_secret_name_is_answered_like_one_that_was_never_used(cli, game):
    for command, line in for_players(game).items():
        for typed in lines_for(command, line, SECRET) if " export " not in line else ():
            name = typed.split()[-1]
            real = cli(f"{typed} --players", exit=1)
            unused = cli(f"{typed}q --players", exit=1)
            assert real.err.split("\n")[0] == unused.err.split("\n")[0].replace(f"{name}q", name)
            assert leaks({typed: real.out + real.err.replace(name, "", 1)}) == {}


def test_nothing_printed_has_a_packs_notes(cli, game):
    cli(f"deck print omens {'box' * (game == ZONE)} -o ../cards.html")
    assert leaks({"cards": cli.read("../cards.html")}) == {"cards": "xyzzydeep xyzzyfirst"}


@pytest.mark.parametrize("planted", [WICKED], indirect=True)
def test_no_printed_sheet_has_a_secret(cli, game):
    cli("wo character print -o ../paper/everyone.html")
    cli("wo character print minions dungeon --blank brute --blank dungeon -o ../paper/more.html")
    assert leaks({name: page.decode() for name, page in cli.snapshot("../paper").items()}) == {}


def test_a_secrets_name_hides_nothing_from_before_it_was_made(lair):
    lair("wo note 'They came in by the gate'")
    lair("wo run -", stdin="note 'The gate is their weak spot'\nclock new Gate --secret")
    lair("wo note 'Somebody is at the gate'")
    assert re.findall("Note: (.*)", lair("wo log --players").out) == ["They came in by the gate"]


def test_a_secret_that_was_made_by_hand_may_be_of_any_age(lair):
    lair("wo note 'They came in by the gate'")
    lair.write("clocks/gate.yaml", "name: Gate\nsize: 4\nsecret: true\n")
    lair("wo clock tick gate")
    assert "gate" not in lair("wo log --players").out


def test_a_broken_secret_file_is_not_named_to_players(cli, game):
    cli.write("decks/xyzzybroken.yaml", "source: xyzzysource\n")
    shown = dict(views(cli, game, []))
    assert shown["deck list --players"].code == 3
    assert leaks({line: result.out + result.err for line, result in shown.items()}) == {}


def test_nothing_shown_depends_on_the_seed_or_the_order_of_a_deck(cli, game):
    def everything():
        decks = [path.stem for path in Path("decks").iterdir()]
        cli(f"deck print {' '.join(sorted(decks))} -o ../out/cards.html")
        return dict(views(cli, game, [])), handouts(cli)

    before = everything()
    cli.write("campaign.yaml", cli.read("campaign.yaml").replace(SEED, "5"))
    for path in Path("decks").iterdir():
        pile = re.search(r"^draw:\n((?: *- .*\n)+)", cli.read(path), re.MULTILINE)[1]
        reordered = "".join(sorted(pile.splitlines(keepends=True), reverse=True))
        assert reordered != pile
        cli.write(path, cli.read(path).replace(pile, reordered))
    assert everything() == before
