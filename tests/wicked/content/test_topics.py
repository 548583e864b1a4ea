"""The built-in topics of `wo rules`."""

import re
import shlex
from collections import Counter
from pathlib import Path

import click

from tablekeep.core.names import fold
from tablekeep.store.yaml.read import parse
from tools.reference import commands

ROOT = Path(__file__).parents[3]
TOPICS = {
    id: topic
    for path in sorted((ROOT / "content" / "wicked-ones" / "topics").glob("*.yaml"))
    for id, topic in parse(path.read_bytes(), path.name).data["topics"].items()
}


def told(cli, words):
    return " ".join(cli(f"wo rules {words}").out.split())


def test_every_rule_number_is_answered_by_one_topic(lair):
    patterns = ("cli/**/*.py", "content/**/*.yaml", "docs/*.md")
    texts = (path.read_text(encoding="utf-8") for each in patterns for path in ROOT.glob(each))
    cited = {number for text in texts for number in re.findall(r"\bW\d+\b", text)}
    assert cited >= {f"W{number}" for number in range(1, 53)}
    for number in cited:
        (name,) = (topic["name"] for topic in TOPICS.values() if number in topic.get("aliases", ()))
        assert told(lair, number).startswith(name)


def test_no_word_names_two_topics():
    words = Counter(
        word
        for id, topic in TOPICS.items()
        for word in set(map(fold, (id, topic["name"], *topic.get("aliases", ()))))
    )
    assert [word for word, count in words.items() if count > 1] == []


def test_every_placeholder_is_filled(lair):
    for id in TOPICS:
        assert "{" not in told(lair, id), id


def test_every_command_of_a_topic_parses(cli, monkeypatch):
    reached = []
    for _, command in commands():
        if not isinstance(command, click.Group):
            monkeypatch.setattr(command, "callback", lambda **_: reached.append(True))
    lines = {line for topic in TOPICS.values() for line in topic["commands"]}
    for line in lines:
        cli(shlex.split(line))
    assert len(reached) == len(lines)


def test_a_house_rule_changes_the_number_told(lair):
    assert "holds 6 stress" in told(lair, "stress")
    lair("wo set campaign rules.stress.max 9")
    lair("wo set campaign rules.harm.death_resistible false")
    assert "holds 9 stress" in told(lair, "stress")
    assert "can be resisted (no)" in told(lair, "deadly")


def test_each_position_is_offered_consequences_of_its_own(lair):
    tables = lair.data(ROOT / "content/wicked-ones/tables/consequences.yaml")["tables"]
    for position in ("dominant", "default", "dire", "deadly"):
        answer = told(lair, position)
        assert sum(row in answer for row in tables[f"consequences-{position}"]["rows"]) == 3
