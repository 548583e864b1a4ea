"""What the players see follows from the things that events refer to, and not from their words."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

from tablekeep.core.names import fold, slug
from tablekeep.store.secrets import things_in

ROOT = Path(__file__).parents[2]
GROK = "wo character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1"


def seen(cli):
    cli("wo export markdown ../handout.md")
    views = ("status", "log", "clock list", "character show grok", "fact list", "dungeon show")
    return cli.read("../handout.md") + "".join(cli(f"wo {view} --players").out for view in views)


def hide_by_hand(cli, path, secret="true"):
    cli.write(path, re.sub("(?m)^secret: .*", f"secret: {secret}", cli.read(path)))


@pytest.fixture
def lair(lair):
    lair(GROK)
    return lair


def test_what_a_secret_project_made_stays_hidden_until_it_is_revealed(lair):
    lair("wo downtime grok craft Stiletto --secret --result 6")
    assert lair.json("wo get grok valuables")["value"] == ["Stiletto"]
    assert "Stiletto" not in seen(lair)
    lair("wo reveal stiletto")
    assert "Stiletto" in lair("wo character show grok --players").out


def test_dropping_a_secret_item_does_not_name_it(lair):
    lair("wo downtime grok craft Stiletto --secret --result 6")
    lair("wo character gear grok --drop stiletto")
    assert "Stiletto" not in seen(lair)
    assert "secret_items" not in lair.data("characters/grok.yaml")


def test_a_factions_clocks_are_hidden_with_it(lair):
    lair("wo faction new Gnawers --goal Tunnelling")
    lair("wo clock tick tunnelling")
    hide_by_hand(lair, "factions/gnawers.yaml")
    assert "Tunnelling" in lair("wo note 'Tunnelling is heard'").out.splitlines()[1]
    assert "Tunnelling" not in seen(lair)
    hide_by_hand(lair, "factions/gnawers.yaml", "false")
    assert "Tunnelling is heard" in seen(lair)


def test_revealing_what_a_secret_holds_says_that_it_stays_hidden(lair):
    lair("wo faction new Gnawers --goal Tunnelling --secret")
    assert "as long as Gnawers is" in lair("wo reveal tunnelling").out
    assert not re.search("Tunnelling|Gnawers", seen(lair))


def test_a_thing_that_a_command_saw_secret_stays_hidden_when_its_file_goes(lair):
    lair("wo clock new Traitor")
    hide_by_hand(lair, "clocks/traitor.yaml")
    lair("wo clock tick traitor")
    Path("clocks/traitor.yaml").unlink()
    assert "will not see" in lair("wo note 'The traitor is gone'").out
    assert "traitor" not in seen(lair).lower()


def test_a_secret_is_still_itself_in_a_renamed_file(lair):
    lair("wo clock new Traitor")
    Path("clocks/traitor.yaml").rename("clocks/mole.yaml")
    hide_by_hand(lair, "clocks/mole.yaml")
    assert "Traitor" not in seen(lair)


def test_two_things_with_one_id_each_keep_their_own_secrecy(lair):
    lair("wo run -", stdin="clock new Gate --size 4\nclock remove gate")
    lair("wo run -", stdin="clock new Gate --size 6\nhide gate\nclock remove gate")
    lair("wo clock new Gate --size 8")
    assert re.findall(r"New clock: Gate \S+ 0/(\d)", lair("wo log --players").out) == ["4", "8"]


def test_words_hide_no_roll_and_an_id_hides_no_note(lair):
    lair("wo clock new Action --secret")
    lair("wo fact new 'The mountain is asleep' --id bell --secret")
    lair("wo roll grok smash --result 6")
    assert lair("wo note 'Grok rings the dinner bell'").out.count("\n") == 1
    log = lair("wo log --players").out
    assert "Grok rolls" in log
    assert "dinner bell" in log


@pytest.mark.parametrize(
    "command", ["wo note 'Who is the traitor?'", "wo dice d6 -m 'Who is the traitor?'"]
)
def test_the_gm_hears_that_a_note_is_held_back_and_can_release_it(lair, command):
    lair("wo clock new Traitor --secret")
    assert lair.events(command)[-1] == {"type": "note_held", "secret": False, "names": ["Traitor"]}
    assert "Who is" not in seen(lair)
    assert lair.json("wo export html ../page")["held_back"] == 2
    lair("wo export markdown ../gm.md --gm")
    assert lair.read("../gm.md").count("Held back from the players") == 2
    assert "Who is the traitor?" in lair("wo note --public").out
    assert "Who is the traitor?" in lair("wo log --players").out
    lair("wo note --public", exit=1)
    lair("wo undo")
    assert "Who is" not in seen(lair)


def test_a_secret_item_is_known_by_its_name_whatever_is_added_to_it(lair):
    lair("wo downtime grok brew Nightshade --secret --result 6")
    assert "will not see" in lair("wo note 'Grok drinks nightshade'").out
    sheet = "characters/grok.yaml"
    lair.write(sheet, lair.read(sheet).replace("2 doses", "one dose left"))
    assert "nightshade" not in seen(lair).lower()


def test_a_held_note_stays_held_when_the_secret_goes_without_trace(lair):
    lair.write("clocks/spy.yaml", "name: Spy\nsize: 4\nsecret: true\n")
    assert "will not see" in lair("wo note 'The spy is coming'").out
    Path("clocks/spy.yaml").unlink()
    assert "spy" not in seen(lair)


def test_a_renamed_secret_stays_hidden_when_it_is_removed(lair):
    lair("wo clock new Traitor")
    Path("clocks/traitor.yaml").rename("clocks/mole.yaml")
    lair("wo run -", stdin="hide mole\nclock remove mole")
    assert "Traitor" not in seen(lair)


def test_hiding_a_prisoner_hides_their_torture(lair):
    lair("wo dungeon add prisoner Miller --force")
    lair("wo downtime grok torture Miller --result 6")
    lair("wo hide miller")
    assert "Miller" not in lair("wo log --players").out


@pytest.mark.parametrize(
    "command",
    ["""loot add "Traitor's purse\"""", "fact no 'Traitor is a myth'", "spend grok --on Traitor"],
)
def test_any_words_that_the_gm_types_are_held_like_a_note(lair, command):
    lair("wo clock new Traitor --secret")
    assert "will not see" in lair(f"wo {command}").out
    assert "Traitor" not in lair("wo log --players").out
    lair("wo note --public")
    assert "Traitor" in lair("wo log --players").out


def test_an_open_thing_may_have_a_secrets_name_in_its_own(lair):
    lair("wo clock new Traitor --secret")
    assert "will not see" not in lair("wo clock new 'Traitor hunt'").out
    assert "Traitor hunt" in lair("wo log --players").out


def test_a_note_can_be_public_from_the_start(lair):
    lair("wo clock new Traitor --secret")
    assert "will not see" not in lair("wo note --public 'A traitor, they say'").out
    assert "A traitor, they say" in seen(lair)


def test_lines_of_release_1_0_hide_what_they_did(cli):
    shutil.copytree(ROOT / "tests/frozen/1.0/lair", "lair")
    cli.cd("lair")
    assert "Grok" in cli("wo log --players").out
    hide_by_hand(cli, "characters/grok.yaml")
    assert "Grok" not in cli("wo log --players").out


def test_every_event_of_sixteen_sessions_refers_to_the_things_that_it_names(cli):
    cli("wo init saga --seed 16")
    cli(f"wo run -C saga {ROOT / 'campaigns/sixteen-sessions.tk'}")
    lines = [json.loads(row) for row in cli.read("saga/journal/log.jsonl").splitlines()]
    names, missed = {}, set()
    for line in lines[1:]:
        for edit in line.get("changes", ()):
            for value in edit["values"]:
                ref = "/".join([edit["file"].removesuffix(".yaml"), *value["key"]])
                for thing in things_in(ref, value.get("new")):
                    names.setdefault(thing.names[0], set()).add(thing.ref)
        for event, refs in zip(line.get("events", ()), line.get("subjects", ()), strict=True):
            # What the GM typed, and the wording of packs, are not references.
            fields = {
                k: v for k, v in event.items() if k not in ("text", "title", "goal", "target")
            }
            for name in filter(json.dumps(fields).__contains__, names):
                is_project = " downtime " in line["command"] and fold(name) in fold(line["command"])
                if not (is_project or any(r in names[name] or slug(name, "") in r for r in refs)):
                    missed.add((event["type"], name))
    assert len(names) > 50
    assert missed == set()


class Game:
    """Random play, with a record of its own of what is secret and what the players are owed."""

    def __init__(self, cli, seed):
        self.cli, self.chance = cli, random.Random(seed)
        self.kinds = {"Grok": "character"}
        self.holders = {}
        self.secret, self.gone = set(), set()
        self.owed = []

    def hidden(self, name):
        return name in self.secret or self.holders.get(name) in self.secret

    def pick(self, *kinds):
        fitting = [n for n, kind in self.kinds.items() if kind in kinds and n not in self.gone]
        return self.chance.choice(fitting)

    def play(self, command, *names):
        """Each command has a note, which may name a thing or just resemble one."""
        word = f"note{len(self.owed)}x"
        named = self.chance.choice([n for n in self.kinds if n not in self.gone])
        about = self.chance.choice([named, f"{named}ish", "id"])
        result = self.cli(f"wo {command} -m '{word} {about}'", exit=None)
        assert result.code in (0, 1), result.err
        if done := not result.code:
            is_open = not any(map(self.hidden, names))
            warned = "will not see this note" in result.out
            assert not is_open or warned == (about == named and self.hidden(named)), command
            self.owed.append((word, [*names, about]) if is_open else (word, None))
        return done

    def make(self, number):
        name, secret = f"Zq{number}z", self.chance.random() < 0.4
        kind, command, holder = self.chance.choice(
            [
                lambda: ("character", f"character new {name} --calling shadow", None),
                lambda: ("clock", f"clock new {name} --size 8", None),
                lambda: ("faction", f"faction new {name}", None),
                lambda: ("clock", f"faction goal {(f := self.pick('faction'))} {name} --force", f),
                lambda: ("fact", f"fact new {name}", None),
                lambda: ("room", f"dungeon add room --name {name} --off entrance", None),
                lambda: (
                    "trap",
                    f"dungeon add trap {name} --force --in {(r := self.pick('room'))}",
                    r,
                ),
                lambda: ("minions", f"minions new {name} --job grunts --force", None),
                lambda: ("party", f"party new {name}", None),
                lambda: (
                    "member",
                    f"party add {(p := self.pick('party'))} {name} --class scout",
                    p,
                ),
            ]
        )()
        self.holders[name] = holder
        if secret or (kind == "clock" and holder in self.secret):
            self.secret.add(name)
        assert self.play(command + " --secret" * secret, name)
        self.kinds[name] = kind

    def act(self, number):
        who, other = self.pick("character"), self.pick("character")
        command, *names = self.chance.choice(
            [
                lambda: (f"roll {who} smash --result 6", who),
                lambda: (f"roll {who} scan --assist {other} --result 6", who, other),
                lambda: (f"roll {who} scan --clock {(c := self.pick('clock'))} --result 6", who, c),
                lambda: (f"clock tick {(c := self.pick('clock'))}", c),
                lambda: (f"spend {who} --to {other}", who, other),
                lambda: (f"party slash {(m := self.pick('member'))} 1", m),
                lambda: (
                    f"minions assign {(m := self.pick('minions'))} {(r := self.pick('room'))}",
                    m,
                    r,
                ),
            ]
        )()
        self.play(command, *names)

    def flip(self, number):
        name = self.chance.choice([n for n in self.kinds if n not in self.gone | {"Grok"}])
        hide, files = name not in self.secret, list(Path().glob(f"*/{name.lower()}.yaml"))
        if files and self.chance.random() < 0.5:
            hide_by_hand(self.cli, files[0], str(hide).lower())
        else:
            self.cli(f"wo {'hide' if hide else 'reveal'} {name}")
            if hide and self.kinds[name] == "faction":
                self.secret |= {
                    n for n, f in self.holders.items() if f == name and n not in self.gone
                }
        self.secret ^= {name}

    def remove(self, number):
        name = self.pick("clock")
        if self.holders[name] is None:
            self.play(f"clock tick {name}", name)
            if self.chance.random() < 0.5:
                Path(f"clocks/{name.lower()}.yaml").unlink()
            else:
                self.play(f"clock remove {name}", name)
            self.gone.add(name)


@pytest.mark.parametrize("seed", range(6))
def test_random_play_shows_no_secret_and_loses_nothing_public(lair, seed):
    game = Game(lair, seed)
    for number in range(70):
        step = game.chance.choices([game.make, game.act, game.flip, game.remove], [6, 8, 4, 1])[0]
        try:
            step(number)
        except IndexError:  # there is nothing yet of the kind that it needs
            continue
        if number % 23 == 22:
            shown = seen(lair)
            log = lair("wo log --players").out
            hidden = filter(game.hidden, game.kinds)
            assert [n for n in hidden if re.search(rf"\b{n}\b", shown)] == []
            due = [w for w, names in game.owed if names and not any(map(game.hidden, names))]
            assert [word for word in due if word not in log] == []
    assert len(due) > 3
    assert any(map(game.hidden, game.kinds))
