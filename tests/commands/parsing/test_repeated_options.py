"""An option that takes one value is never given two in silence."""

import itertools

import click
import pytest

from tablekeep.commands.parsing.arguments import Choice
from tablekeep.commands.parsing.command import Command
from tablekeep.core.errors import Usage
from tools.reference import commands

EVERY = [command for _, command in commands() if isinstance(command, Command)]


def spellings(option, value):
    """Each way to type `option` with `value`."""
    for name in option.opts:
        yield [name, *[value] * option.nargs]
        if option.nargs == 1:
            yield [f"{name}={value}" if name.startswith("--") else name + value]


def two_values(option):
    if isinstance(option.type, Choice):
        return option.type.choices[:2]
    least = max(getattr(option.type, "min", None) or 1, 1)
    return str(least), str(least + 1)


def parse(options, words):
    """Parse with these options alone, and no callbacks, so that nothing else can be missing."""
    Command("any", params=options).make_context("any", words)


@pytest.fixture
def every_option(monkeypatch):
    options = {p for command in EVERY for p in command.params if isinstance(p, click.Option)}
    for option in options:
        monkeypatch.setattr(option, "callback", None)
    return options


def test_every_option_with_a_value_refuses_a_second_one_unless_it_keeps_both(every_option):
    valued = [option for option in every_option if not (option.is_flag or option.count)]
    assert len(valued) > 100
    for option in valued:
        one, other = two_values(option)
        for first, second in itertools.product(spellings(option, one), spellings(option, other)):
            parse([option], first + next(spellings(option, one)))
            if option.multiple:
                parse([option], first + second)
                continue
            with pytest.raises(Usage) as refusal:
                parse([option], first + second)
            assert " ".join(first) in refusal.value.message
            assert " ".join(second) in refusal.value.message


def test_every_flag_may_be_repeated_but_not_with_its_opposite():
    opposites = 0
    for command in EVERY:
        flags = [p for p in command.params if isinstance(p, click.Option) and p.is_flag]
        meanings = [(flag, word, flag.flag_value) for flag in flags for word in flag.opts]
        meanings += [(flag, word, False) for flag in flags for word in flag.secondary_opts]
        for (a, a_word, a_value), (b, b_word, b_value) in itertools.product(meanings, repeat=2):
            if a.name == b.name and a_value == b_value:
                parse(flags, [a_word, b_word])
            elif a.name == b.name:
                opposites += 1
                with pytest.raises(Usage):
                    parse(flags, [a_word, b_word])
    assert opposites


@pytest.mark.parametrize(
    "line",
    [
        "wo -C . clock tick gate -C ..",
        "tablekeep -C . wo -C .. clock tick gate",
        "wo clock tick -m One gate --message=Two",
        "wo roll 2 --dice 6,6 --dice 1,1",
    ],
)
def test_a_contradiction_changes_nothing(lair, line):
    lair("wo clock new Gate")
    before = lair.snapshot()
    assert "cannot both be given" in lair.json(line, exit=2)["error"]["message"]
    assert lair.snapshot() == before


def test_one_value_in_two_spellings_is_fine(lair):
    lair("wo -C . roll 2 -C. --effect Strong -e strong --seed 1 --seed=01")


def test_an_option_that_would_do_nothing_is_refused(lair):
    lair.write("omens.json", '{"name": "Omens", "results": [{"text": "Crow", "range": [1, 1]}]}')
    assert "--secret" in lair("wo import omens.json --secret", exit=2).err
    lair("wo import omens.json")
    assert "--from" in lair("wo export csv out.csv tarot --from homebrew", exit=1).err
    lair("wo export csv out.csv omens --from homebrew")
    assert "--unique" in lair("wo table --unique", exit=2).err
    assert "-n" in lair("wo table -n 3", exit=2).err


def test_a_message_is_kept_or_said_to_be_lost(lair):
    assert "-m was not kept" in lair("wo table -m Look").err
    for line in ("wo dice d6", "wo undo", "wo run -", "wo clock new Gate", "wo init ../other"):
        assert lair(f"{line} -m Look").err == ""
    lair.cd("..")
    assert "-m was not kept" in lair("wo dice d6 -m Look").err
