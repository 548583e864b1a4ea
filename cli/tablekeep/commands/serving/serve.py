"""`serve`: the page is made once for each change of the files, however many are reading it."""

import errno
import time
from functools import partial
from typing import TYPE_CHECKING, NoReturn

import click

from tablekeep.commands.declare import command
from tablekeep.commands.exports.handouts import read_document
from tablekeep.commands.live.following import Following
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Refusal, Usage
from tablekeep.views import terminal
from tablekeep.views.pages.document import Document
from tablekeep.views.pages.reports import Serving
from tablekeep.views.wording import toned

if TYPE_CHECKING:
    from tablekeep.commands.serving.server import PageServer

_PORT = 7340
_PAUSE = 0.1
_NO_NETWORK = "No network was found, so phones cannot use this link. Join theirs, and start again."


@command("tablekeep serve", "wo serve --lan", "wo serve --gm --port 0")
@click.option("--lan", is_flag=True, help="Open it to the local network, behind a random link.")
@click.option("--gm", is_flag=True, help="Serve the GM's screen, to this machine alone.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"By default {_PORT}, or {_PORT + 1} with --gm; 0 picks a free one.",
)
@click.option("--new-link", is_flag=True, help="Make a new random link, and void the old one.")
def serve(runner: Runner, lan: bool, gm: bool, port: int | None, new_link: bool) -> Serving:
    """Show the players' page live, on phones or a screen, until Ctrl-C.

    It is the page of `export html`, and changes as the campaign does. Nobody can write through it.
    """
    from tablekeep.commands.serving.addresses import LOOPBACK, own_addresses, private_path
    from tablekeep.commands.serving.server import PageServer
    from tablekeep.views.pages.live import live_page, live_policy

    if gm and lan:
        hint = "Run `tablekeep serve --lan` for the players, and `--gm` beside it."
        raise Usage("The GM's screen is never put on the network.", hint)
    if new_link and not (gm or lan):
        raise Usage("Only --lan and --gm have a random link.", "Add one, or leave out --new-link.")
    following = Following(runner, partial(read_document, gm=gm))
    following.refresh()
    if following.error:
        raise following.error
    assert following.answer is not None
    addresses = own_addresses() if lan else [LOOPBACK]
    if not addresses:
        terminal.print_lines([toned(_NO_NETWORK, "mixed")], stderr=True)
        addresses = [LOOPBACK]
    # With a path of its own, the GM's screen cannot reach a page that the players have open.
    audience = "gm" if gm else "players"
    path = private_path(following.campaign.root, audience, afresh=new_link) if gm or lan else "/"
    port = _PORT + gm if port is None else port
    try:
        server = PageServer(
            ("" if lan else LOOPBACK, port),
            path=path,
            policy=live_policy(),
            page=live_page(following.answer),
        )
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        hint = "Name another with --port, or let `--port 0` pick one."
        raise Refusal(f"Cannot listen on port {port}: {cause}.", hint) from None
    with server.running():
        url, *others = (f"http://{each}:{server.server_address[1]}{path}" for each in addresses)
        runner.show(Serving(url=url, other_urls=tuple(others), lan=lan, gm=gm))
        _follow(following, server)


def _follow(following: Following[Document], server: "PageServer") -> NoReturn:
    """What is wrong may be in a secret's file, so the players' page says nothing of it."""
    from tablekeep.views.pages.live import live_page

    told: list[str] = []
    while True:
        while not following.refresh():
            time.sleep(_PAUSE)
        trouble = following.trouble()
        if document := following.answer:
            server.publish(live_page(document, trouble if document.gm else ()))
        if trouble != told:
            news = [toned(line, "bad") for line in trouble] or [toned("Up to date again.", "good")]
            terminal.print_lines(news, stderr=True)
            told = trouble
