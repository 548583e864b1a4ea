"""What people paste and type: no-break spaces, Markdown fences and emoji."""

import pytest

from tablekeep.core.names import slug
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse
from tablekeep.store.yaml.write import dump


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a:~b\nc: ~1~\n", {"a": "b", "c": 1}),
        ("a:~\r\n  b:~x~y\r\n", {"a": {"b": "x~y"}}),
        ("Name:~Bog hound", {"Name": "Bog hound"}),
        ("a:\n  -~one\n  -~heal:~1d6\n", {"a": ["one", {"heal": "1d6"}]}),
        ("a:~{b:~1,~c:~[x,~'y,~z']}\n", {"a": {"b": 1, "c": ["x", "y,~z"]}}),
        ("a:~|\n  note:~kept~\n  -~so\n", {"a": "note:~kept~\n-~so\n"}),
        ("a:~Gare~:~loups ~#1\n", {"a": "Gare~:~loups ~#1"}),
        ("a:~1\nb:\n  - Beware:~wolves\n", {"a": 1, "b": ["Beware:~wolves"]}),
        ("a: one\n  two:~three\n", {"a": "one two:~three"}),
    ],
)
def test_a_no_break_space_is_a_space_but_within_a_value(text, data):
    read = parse(text.replace("~", "\xa0").encode(), "a.yaml").data
    assert repr(read).replace("\\xa0", "~") == repr(data)


def test_text_with_no_break_spaces_is_written_so_that_it_reads_back():
    data = {"a": ["note:\xa0b", "\xa0c", "d,\xa0e", "g\nh\xa0"], "f": 2}
    assert parse(dump(data).encode(), "a.yaml").data == data
    assert edit(parse("f:\xa01\n".encode(), "a.yaml"), {"f": 1}, {"f": 2}).data == {"f": 2}


@pytest.mark.parametrize("how", ["tablekeep run -", "wo shell"])
def test_a_script_may_be_pasted_with_its_fence_and_no_break_spaces(lair, how):
    lair(
        how,
        stdin="```sh\nwo\xa0clock new\xa0'The\xa0flood'\xa0# soon\nclock tick\xa0the-flood\n```\n",
    )
    assert lair.data("clocks/the-flood.yaml")["filled"] == 1


def test_names_of_emoji_alone_get_distinct_ids():
    names = "🔥,🌊,🔥🔥,🔥 🌊,❤️,☀️,👍🏽,👍,🇫🇷,🇩🇪,#️⃣,*️⃣".split(",")  # noqa: SIM905
    names += ["\U0001fae9", "👩\u200d🚀", "👩🚀"]
    assert len({slug(name, "card") for name in names}) == len(names)
    assert [slug(name, "card") for name in ("🔥", "❤️", "❤", "🔥/..", "🔥 Fire")] == [
        "🔥", "❤", "❤", "🔥", "fire",
    ]  # fmt: skip


def test_an_emoji_still_finds_what_an_earlier_release_named_by_it(lair):
    lair.write("clocks/clock.yaml", "name: 🔥\nsize: 4\n")
    for words in ("new 🔥 --if-missing", "new 🌊", "tick 🔥", "tick 🌊 2"):
        lair(f"wo clock {words}")
    filled = {name: lair.data(f"clocks/{name}")["filled"] for name in lair.snapshot("clocks")}
    assert filled == {"clock.yaml": 1, "🌊.yaml": 2}
