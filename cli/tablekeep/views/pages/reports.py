"""What `export`, `serve` and `deck print` say that they have done."""

from collections.abc import Iterator
from itertools import zip_longest

from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, advice, aside, counted, listed, toned


class Handout(Report):
    """A campaign was written out to be read."""

    files: tuple[str, ...]
    """The files that were written; the first is the one to open."""
    removed: tuple[str, ...]
    """The files of an earlier export that no longer have anything to say."""
    gm: bool
    """Whether it is for the GM, and so holds secrets."""
    held_back: int
    """How many entries of the journal a secret keeps from the players, wholly or in part."""

    def show(self) -> Iterator[str | Line]:
        more = f" and {counted(len(self.files) - 1, 'file')} beside it" if self.files[1:] else ""
        if self.gm:
            yield toned(f"Wrote {self.files[0]}{more}, with the GM's secrets.", "mixed")
        else:
            yield f"Wrote {self.files[0]}{more}, for the players."
        if self.held_back:
            entries = counted(self.held_back, "entry", "entries")
            if self.gm:
                yield aside(f"It marks {entries} of the story that the players do not get.")
            else:
                yield aside(f"Held back {entries} of the story; --gm marks which.")
        yield from (toned(f"Removed {path}.", "aside") for path in self.removed)


class ChatMessage(Report):
    """An evening or a sheet, short enough for one message."""

    text: str
    """The message, in the Markdown of chats."""

    def show(self) -> list[str]:
        return self.text.split("\n")


class Serving(Report):
    """The campaign's page is being served."""

    url: str
    """Where to open it."""
    other_urls: tuple[str, ...]
    """The same page on this machine's other networks."""
    lan: bool
    """Whether other machines can reach it."""
    gm: bool
    """Whether it is the GM's screen, and so holds secrets."""

    def show(self) -> Iterator[str | Line]:
        whose = "The GM's screen, with its secrets," if self.gm else "The players' page"
        yield toned(f"{whose} is live at {self.url}", "mixed" if self.gm else "plain")
        if self.lan:
            yield from qr_rows(self.url)
            yield aside("Anyone on this network who has the link can read it.")
            yield from (aside(f"If phones cannot reach it, try {url}") for url in self.other_urls)
        elif not self.gm:
            yield aside("Only this machine can open it; --lan lets phones in.")
        yield aside("Ctrl-C stops it.")


def qr_rows(text: str) -> Iterator[str]:
    """Two rows of squares to a line. The ink is the light ones, as on a dark terminal."""
    import segno

    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=2)]
    for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows[0])):
        yield "".join("█▀▄ "[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))


class PrintedPart(Record):
    """A deck, or something else from the box."""

    id: str
    """What `deck print` calls it."""
    cards: int
    """How many cards it has, copies included."""
    sheets: int
    """How many sheets of paper it takes."""


class PrintedSheets(Report):
    """A page of sheets to write on was written, ready to print."""

    file: str
    """The page."""
    paper: str
    """The size of paper that it is laid out for."""
    sheets: tuple[str, ...]
    """What each sheet is of, in order."""
    run_on: tuple[str, ...]
    """Those that one page cannot hold in type that can be read, and that so take more."""
    gm: bool
    """Whether it is for the GM, and so holds secrets."""

    def show(self) -> Iterator[str | Line]:
        wrote = f"Wrote {self.file}, for {self.paper}: {listed(self.sheets)}."
        yield toned(f"{wrote} It has the GM's secrets.", "mixed") if self.gm else wrote
        yield advice("Open it in a browser and print it at 100%.")
        for name in self.run_on:
            yield toned(f"{name} is too much for one page, and runs on to the next.", "mixed")


class Printed(Report):
    """A page of cards was written, ready to print."""

    file: str
    """The page."""
    paper: str
    """The size of paper that it is laid out for."""
    parts: tuple[PrintedPart, ...]
    """What it holds, in order."""
    small_print: tuple[str, ...]
    """The names of the cards whose text fits only in type that is hard to read."""

    def show(self) -> Iterator[str | Line]:
        cards = sum(part.cards for part in self.parts)
        sheets = f"{counted(sum(part.sheets for part in self.parts), 'sheet')} of {self.paper}"
        amounts = [counted(cards, "card"), sheets] if cards else [sheets]
        yield f"Wrote {self.file}: {', '.join(amounts)}."
        yield advice("Open it in a browser and print it at 100%.")
        for name in self.small_print:
            yield toned(f"{name} fits only in very small type; shorten its text or suit.", "mixed")
