"""The pages as Chromium lays them out. Without it they are skipped, but never in CI."""

import html
import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.browser import DESK, PHONE, command_line

POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy"[^>]*>')

# Each page goes in a frame, since a window cannot be as narrow as a phone.
MEASURE = """
addEventListener("load", () => {
  const found = {};
  for (const frame of document.querySelectorAll("iframe")) {
    const page = frame.contentDocument, all = (selector) => [...page.querySelectorAll(selector)];
    all("details").forEach((chapter) => (chapter.open = true));
    const size = (element) => {
      const box = element.getBoundingClientRect();
      return [box.width, box.height].map((pixels) => (pixels * 25.4 / 96).toFixed(1)).join(" x ");
    };
    const spills = (e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1;
    const pokesOut = (text) => {
      const box = text.getBBox();
      return box.x + box.width > text.parentNode.firstChild.getBBox().width;
    };
    const broken = (label) => {
      const range = page.createRange();
      range.selectNodeContents(label);
      return /^\\w{1,16}$/.test(label.textContent) && range.getClientRects().length > 1;
    };
    found[frame.name] = {
      ran: "ran" in frame.contentWindow,
      loads: all("script, img, link, iframe, [src]").length,
      sideways: page.documentElement.scrollWidth - page.documentElement.clientWidth,
      cards: [...new Set(all(".card").map(size))],
      drawings: all("svg").filter((svg) => svg.getBoundingClientRect().width > 20).length,
      spilt: all("article, .body, .page, .card > *").filter(spills)
        .concat(all(".rooms text").filter(pokesOut), all("dt").filter(broken))
        .concat(all(".sides td").filter(spills))
        .map((element) => element.textContent.slice(0, 40)),
    };
  }
  document.body.textContent = JSON.stringify(found);
});
"""


@pytest.fixture
def chromium(tmp_path):
    def launch(page, *flags):
        line = command_line(tmp_path / "profile", *flags, Path(page).resolve().as_uri())
        return subprocess.run(line, capture_output=True, encoding="utf-8", check=True, timeout=120)

    return launch


def measured(cli, chromium, pages):
    """Each page loses its policy, so that only the escaping keeps a script from running."""
    frames = "".join(
        f'<iframe name="{name}" width="{DESK if name == "desk" else PHONE}" '
        f'srcdoc="{html.escape(POLICY.sub("", text))}"></iframe>'
        for name, text in pages.items()
    )
    cli.write("frames.html", f'<meta charset="utf-8"><script>{MEASURE}</script>{frames}')
    dom = chromium("frames.html", "--dump-dom").stdout
    return json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.DOTALL)[1]))


def test_pages_fit_a_phone_cards_hold_their_text_and_no_script_runs(odd_pack, odd_lair, chromium):
    cli = odd_lair
    cli("wo character new Skarn --calling marauder")
    cli("wo export html lair.html --gm")
    cli(f"zone init ../trip --seed 7 --bots 4 --pack '{odd_pack}'")
    seat = cli.json("zone status -C ../trip")["seat"]
    cli(f"zone set stalkers/{seat} name '<script>ran=1</script>' -C ../trip")
    cli("zone auto --to-end -C ../trip")
    cli("zone export html trip.html -C ../trip")
    cli("deck print box oddments tarot standard-54 --backs -o box.html -C ../trip")
    pages = {name: cli.read(f"{name}.html") for name in ("lair", "trip", "box")}
    pages["desk"] = pages["lair"]
    pages["control"] = "<script>ran=1</script><article style='width:9em'><p style='width:99em'>wide"

    found = measured(cli, chromium, pages)

    control = found.pop("control")
    assert (control["ran"], control["spilt"]) == (True, ["wide"])
    assert control["sideways"] > 0
    for name, page in found.items():
        assert (page["ran"], page["loads"], page["spilt"]) == (False, 0, []), name
        assert page["drawings"] > 1, name
    assert found["lair"]["sideways"] == found["trip"]["sideways"] == 0
    assert found["box"]["cards"] == ["63.0 x 88.0"]


def test_a_printed_sheet_is_one_page_of_the_paper_that_was_asked_for(cli, chromium):
    made = cli.json("deck print stalkers map whiteboard --game zone --paper letter -o box.html")
    chromium("box.html", "--print-to-pdf=box.pdf", "--no-pdf-header-footer")
    pages = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", Path("box.pdf").read_bytes())
    assert pages == [(b"612", b"792")] * sum(part["sheets"] for part in made["parts"])
