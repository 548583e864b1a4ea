"""The served page in Chromium, on a phone and on a desk."""

import sys

import pytest

from tests.browser import DESK, PHONE, browser
from tests.serving import serving

PREP = """
character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1
character new Vex --calling shadow
session start First
roll grok smash --result 6
session end
session start Second
note "Keep your eye on this"
"""
NEWS = """
scene "<img src=x onerror=ran=1>" --clock Gate
roll grok smash --dice 2,6,1
character new Mora --calling warlock
"""
READ = """
window.kept = true;
location.hash = "characters-grok";
document.querySelector("#session-1").open = document.querySelector("#session-1-rolls").open = true;
document.querySelector("#session-2").open = false;
document.querySelector("#dungeon").scrollIntoView();
"""
PLACE = """({
  kept: window.kept,
  hash: location.hash,
  open: [...document.querySelectorAll("details[open]")].map((each) => each.id),
  top: Math.round(document.querySelector("#dungeon").getBoundingClientRect().top / 4),
  nav: Math.round(document.querySelector("nav").getBoundingClientRect().top),
  sideways: document.documentElement.scrollWidth > innerWidth,
  ran: "ran" in window,
})"""
# Whether each action's dots begin straight under its name.
DOTS = """[...document.querySelectorAll("#characters-grok .tracks:has(h4) p")].map((action) => {
  const [name, dots] = [...action.children].map((part) => part.getBoundingClientRect());
  return name.left === dots.left && name.bottom <= dots.top;
})"""
AS_IF_RELOADED = """fetch(location.pathname).then((answer) => answer.text()).then((source) => {
  const bodies = [new DOMParser().parseFromString(source, "text/html"), document].map((page) => {
    const body = page.body.cloneNode(true);
    body.querySelectorAll("details").forEach((each) => (each.open = false));
    return body;
  });
  return bodies[0].isEqualNode(bodies[1]);
})"""
LINK = "document.documentElement.dataset.link"


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot hand Chromium a pipe")
def test_a_change_appears_in_place_even_after_a_restart(lair, tmp_path):
    lair("wo run -", stdin=PREP)
    with browser(tmp_path / "profile") as chromium:
        with serving("wo serve") as site:
            phone, desk = tabs = [chromium.open(site.url, width) for width in (PHONE, DESK)]
            assert phone(DOTS) == [True] * 9
            for tab in tabs:
                tab.wait_for(f"{LINK} == 'live'")
                tab(READ)
            places = [tab(PLACE) for tab in tabs]
            lair("wo run -", stdin=NEWS)
            for tab, place in zip(tabs, places, strict=True):
                tab.wait_for("document.querySelectorAll('#now .dice svg').length == 3")
                assert tab(PLACE) == place | {"nav": 0, "sideways": False, "ran": False}
                assert tab(AS_IF_RELOADED)
        desk.wait_for(f"{LINK} == 'lost'")
        lair("wo undo")
        with serving("wo serve", site.port):
            for tab, place in zip(tabs, places, strict=True):
                tab.wait_for(f"{LINK} == 'live' && !document.querySelector('#characters-mora')")
                assert tab(PLACE) == place
