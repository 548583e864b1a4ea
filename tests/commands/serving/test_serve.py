"""`serve`: what it sends, to whom, and what it refuses."""

import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno

from tablekeep.commands.serving import addresses
from tablekeep.store.campaign import Campaign
from tablekeep.views.pages.reports import qr_rows
from tests.serving import PATIENCE, serving

POSIX = pytest.mark.skipif(sys.platform == "win32", reason="it has neither signals nor flock")


def body_of(page):
    return re.search("<body>.*</body>", page, re.DOTALL)[0]


@POSIX
def test_it_serves_the_export_to_many_and_nothing_else_until_ctrl_c(cards):
    cards("tablekeep export html ../out")
    before = cards.snapshot()
    with serving("tablekeep serve") as site, ThreadPoolExecutor(21) as readers:
        page = site.ask()
        assert site.url == f"http://127.0.0.1:{site.port}/"
        assert body_of(page.body) == body_of(cards.read("../out/index.html"))
        assert "script-src 'sha256-" in page.headers["Content-Security-Policy"]
        assert site.ask(If_None_Match=page.headers["ETag"]).status == 304
        for path in ("/campaign.yaml", "/../out/index.html", "/%2e%2e/", "/journal/log.jsonl"):
            assert site.ask(path=path).status == 404
        hosts = ("localhost:1", "elsewhere.example", "127.0.0.1.example", "192.168.1.9", "")
        assert [site.ask(Host=host).status for host in hosts] == [200, 403, 403, 403, 403]
        assert {site.ask(method).status for method in ("POST", "PUT", "DELETE")} == {405}
        assert cards.snapshot() == before

        waiting = [readers.submit(site.after, page) for _ in range(20)]
        cards("tablekeep note 'Ann cuts the pack'")
        assert all("Ann cuts the pack" in reader.result().body for reader in waiting)

        readers.submit(site.after, site.ask())
        site.process.send_signal(signal.SIGINT)
        assert (site.process.wait(PATIENCE), site.told()) == (130, "")


def test_a_broken_file_leaves_the_page_up_and_the_gm_is_told_on_it_too(lair):
    lair("wo clock new Plot --secret")
    clock = lair.read("clocks/plot.yaml")
    with serving("wo serve --gm") as site:
        good = site.ask()
        assert site.ask(path="/").status == 404, "where the players' pages would ask"
        lair.write("clocks/plot.yaml", "size: [")
        broken = site.after(good)
        assert ("<b>Plot</b>" in broken.body, "clocks/plot.yaml:1" in broken.body) == (True, True)
        assert "Not up to date" in site.told()
        assert "clocks/plot.yaml:1" in site.told()
        lair.write("clocks/plot.yaml", clock)
        assert (site.after(broken).body, site.told()) == (good.body, "Up to date again.\n")


def test_on_the_network_the_page_is_behind_its_link(cards):
    with serving("tablekeep serve --lan") as site:
        assert re.fullmatch("/[0-9a-f]{24}/", site.path)
        assert site.ask(Host="192.168.1.9:7340").status == 200
        assert site.ask(Host="elsewhere.example").status == 403
        assert {site.ask(path=path).status for path in ("/", site.path[:-2] + "/")} == {404}


def test_a_link_lasts_until_a_new_one_is_asked_for_and_is_no_other_audiences():
    first = addresses.private_path("lair", "players", afresh=False)
    assert addresses.private_path("lair", "players", afresh=False) == first
    others = [("lair", "gm", False), ("trip", "players", False), ("lair", "players", True)]
    links = [addresses.private_path(root, who, afresh=afresh) for root, who, afresh in others]
    assert len({first, *links}) == 4
    assert addresses.private_path("lair", "players", afresh=False) == links[-1]


def test_the_rooms_network_is_put_before_a_containers(monkeypatch):
    assert "127.0.0.1" in addresses._interfaces() or sys.platform == "win32"
    found = ["127.0.0.1", "172.17.0.1", "169.254.0.7", "10.0.0.4", "192.168.1.9"]
    monkeypatch.setattr(addresses, "_interfaces", lambda: found)
    assert addresses.own_addresses() == ["192.168.1.9", "10.0.0.4", "172.17.0.1"]


def test_the_qr_code_is_drawn_square_for_square():
    rows = list(qr_rows(url := "http://192.168.1.9:7340/0123456789abcdef01234567/"))
    dark = [[int(sign in half) for sign in row] for row in rows for half in ("▄ ", "▀ ")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]


@POSIX
def test_a_page_is_made_without_the_lock_from_the_files_as_they_were(lair):
    import fcntl

    lair("wo clock new Gate --filled 1")
    campaign = Campaign(".")
    with campaign.snapshot():
        with open(".tablekeep/lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        lair("wo clock tick gate")
        assert campaign.data("clocks/gate.yaml")["filled"] == 1
        assert campaign.journal.lines()[-1].command.startswith("wo clock new")


def test_what_cannot_be_served_is_explained(lair):
    assert "never put on the network" in lair("wo serve --gm --lan", exit=2).err
    assert "Only --lan and --gm" in lair("wo serve --new-link", exit=2).err
    assert "cannot wait" in lair("wo run -", exit=2, stdin="serve").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port 0" in lair(f"wo serve --port {taken.getsockname()[1]}", exit=1).err
    lair.write("clocks/plot.yaml", "size: [")
    assert "clocks/plot.yaml:1" in lair("wo serve --port 0", exit=3).err
