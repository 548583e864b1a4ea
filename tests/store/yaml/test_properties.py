"""What holds for any layout and any edit. Each test is a run of seeded cases."""

import random
import re

import pytest

from tablekeep.core.data import ABSENT, changes, lookup
from tablekeep.core.errors import Invalid
from tablekeep.store.yaml import edit as editing
from tablekeep.store.yaml import full, quick
from tablekeep.store.yaml.align import same
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse
from tablekeep.store.yaml.write import dump
from tests.store.yaml.layouts import Scribe, by_ruamel, edited, mapping, value

SEEDS = range(250)
DEBRIS = [*" \n:-#'\"[]{},|>&*!?%\\\r\t.", ": ", "- ", "\n  ", " #", "\n---\n", "\n...\n", "<<"]


def shape(node):
    spans = node.style, node.head, node.gap, node.start, node.end
    return *spans, node.key, node.text, repr(node.data), [shape(item) for item in node.items]


def damaged(rng, text):
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice([*DEBRIS, ""]) + text[at + rng.choice([0, 0, 1, 3]) :]
    return text


def test_the_quick_reader_takes_everyday_files_and_agrees_with_ruamel():
    taken = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        text = Scribe(rng).file(mapping(rng))
        if not isinstance(root := quick.read(text), int):
            taken += 1
            assert shape(root) == shape(full.read(text, "f")), text
    assert taken > len(SEEDS) * 0.6


def test_the_quick_reader_accepts_no_damaged_file_that_ruamel_reads_otherwise():
    for seed in SEEDS:
        rng = random.Random(seed)
        sound = Scribe(rng).file(mapping(rng, 2))
        for _ in range(8):
            text = damaged(rng, sound)
            if not isinstance(root := quick.read(text), int):
                assert shape(root) == shape(full.read(text, "f")), text


def test_a_damaged_file_is_refused_by_line_or_can_be_edited():
    for seed in SEEDS:
        rng = random.Random(seed)
        text = damaged(rng, Scribe(rng, exotic=True).file(mapping(rng, 2)))
        try:
            document = parse(text.encode(), "f")
        except Invalid as error:
            lines = [problem.line for problem in error.problems]
            assert 1 <= min(lines) <= max(lines) <= len(text.splitlines()), text
            continue
        if not re.search(r"\?(?!\S)|\r(?!\n)", text):  # `? key` or a stray CR may be refused
            after = edited(rng, document.data)
            assert same(parse(edit(document, document.data, after).raw, "f").data, after), text


@pytest.mark.parametrize("exotic", [False, True])
def test_any_edit_of_any_layout_reads_back_and_needs_no_fallback(exotic, monkeypatch):
    monkeypatch.delattr(editing, "_piecemeal")
    for seed in SEEDS:
        rng = random.Random(seed)
        before = mapping(rng)
        document = parse(Scribe(rng, exotic).file(before).encode(), "f")
        assert same(document.data, before), document.text
        after = edited(rng, edited(rng, before))
        assert same(by_ruamel(edit(document, before, after).text), after), document.text


def test_an_edit_leaves_the_lines_outside_the_changed_entry():
    for seed in SEEDS:
        rng = random.Random(seed)
        before = mapping(rng)
        after = edited(rng, before)
        document = parse(Scribe(rng).file(before).encode(), "f")
        if len(found := list(changes(before, after))) != 1 or not found[0].path:
            continue
        node = document.root
        for key in found[0].path[:-1]:
            node = node.members()[key] if node.style == ":" else node
        entry = node.members().get(found[0].path[-1], node) if node.style == ":" else node
        old, new = (re.split("\r?\n", d.text) for d in (document, edit(document, before, after)))
        first, last = (document.text.count("\n", 0, at) for at in (entry.head, entry.end))
        if found[0].old is ABSENT and node.style == ":":
            first, last = len(old), len(old)
        remaining = iter(new)
        if lookup(after, found[0].path[:-1]):  # else its parent's line gains `{}`
            assert all(line in remaining for line in old[:first] + old[last + 1 :]), document.text


def test_shuffled_and_drawn_cards_keep_their_own_comments():
    for seed in SEEDS:
        rng = random.Random(seed)
        cards = [f"card{n}" for n in range(rng.randint(2, 9))]
        text = "draw:\n" + "".join(f"  - {card}  # on {card}\n" for card in cards)
        left = rng.sample(cards, rng.randint(1, len(cards)))
        result = edit(parse(text.encode(), "f"), {"draw": cards}, {"draw": left})
        assert re.findall(r"- (\w+)  # on \1\n", result.text) == left


def test_a_dumped_file_stays_what_dump_would_write():
    for seed in SEEDS:
        rng = random.Random(seed)
        before = value(rng) if seed % 5 == 0 else mapping(rng)
        document = parse(dump(before, "top").encode(), "f")
        assert same(by_ruamel(document.text), before)
        for _ in range(4):
            after = edited(rng, before)
            document, before = edit(document, before, after), after
            assert document.text == dump(after, "top")
