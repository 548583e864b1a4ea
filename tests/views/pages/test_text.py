"""Whatever people call things, it stays text in HTML, SVG and Markdown."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tablekeep.views.pages.markdown import escaped
from tablekeep.views.pages.markup import clean, tag
from tablekeep.views.pages.measure import shortened, width, wrap
from tests.views.pages.names import NAMES

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
AWKWARD = st.text("<>&\"'\\`*_[]()|#~$^=+-!.:;1 aё\n\t\x1b\ud800", max_size=12)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = set(), {}, ""
        self.feed(source)
        self.close()

    def handle_starttag(self, name, attributes):
        self.tags.add(name)
        self.attributes.update(attributes)

    def handle_data(self, data):
        self.text += data


@settings(max_examples=200, derandomize=True, deadline=None)
@given(AWKWARD)
def test_any_text_comes_back_from_an_element_and_an_attribute(text):
    page = Page(tag("p", text, title=text).source)
    assert (page.tags, page.text, page.attributes) == ({"p"}, clean(text), {"title": clean(text)})


@settings(max_examples=400, derandomize=True, deadline=None)
@given(AWKWARD)
def test_any_text_comes_back_from_markdown(text):
    words = " ".join(clean(text).split())
    for form, tags in (("{}", {"p"}), ("- {}", {"ul", "li"}), ("# {}", {"h1"})):
        page = Page(MARKDOWN.render(form.format(escaped(text))))
        assert page.text.strip() == words
        assert page.tags <= tags


@pytest.mark.parametrize("text", ["==a==", "%%a%%", "$a$", "#a", "[[a]]", "a://b", "www.a", "a@b"])
def test_what_only_obsidian_or_a_forum_would_act_on_is_escaped_too(text):
    assert escaped(text).replace("\\", "") == text != escaped(text)


def test_names_stay_text_in_every_export(odd_lair):
    for line in ("html out", "markdown out", "markdown out/all.md"):
        odd_lair(f"wo export {line} --gm")
    html = Page(odd_lair.read("out/index.html"))
    markdown = Page(MARKDOWN.render(odd_lair.read("out/all.md")))
    for page in (html, markdown):
        assert page.tags.isdisjoint({"script", "img", "s", "pre", "hr"})
        assert all(clean(name) in page.text for name in NAMES)
    assert "a" not in markdown.tags
    drawing = ElementTree.fromstring(odd_lair.read("out/rooms.svg"))
    kinds = {element.tag.rpartition("}")[2] for element in drawing.iter()}
    assert kinds == {"svg", "title", "rect", "path", "g", "text"}
    assert not any(b"\x1b" in content for content in odd_lair.snapshot("out").values())


def test_a_bar_in_a_name_does_not_split_a_cell(trip):
    trip("zone set stalkers/ann name 'a | b'")
    trip("zone export markdown out.md")
    assert "<td>Joint 1st: a | b</td>\n<td>0 of 6</td>" in MARKDOWN.render(trip.read("out.md"))


def test_text_is_wrapped_to_its_room_and_nothing_is_lost():
    text = "A word, and " + "W" * 30
    rows = wrap(text, 6)
    assert "".join(rows).replace(" ", "") == text.replace(" ", "")
    assert rows[0] == "A word, and"
    assert all(width(row) <= 6 for row in rows)
    assert shortened(text, 6, 2) == ["A word, and", "WWWW…"]
