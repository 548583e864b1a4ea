"""A document as one page of HTML that needs no network and no script."""

from collections.abc import Iterator, Sequence
from functools import singledispatch

from tablekeep.core.names import numbered, slug
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.dial import dial, die
from tablekeep.views.pages.markup import Child, Markup, page, tag
from tablekeep.views.sheets.parts import Meter, Tracks
from tablekeep.views.wording import Line, dotted

_MOST_DOTS = 12


def as_html(document: doc.Document, *, script: str = "", notice: Sequence[str] = ()) -> str:
    """Only `serve` has a `script`, and only for the GM a `notice` of what is wrong."""
    sections = [section for section in document.sections if section.blocks]
    name = tag("div", tag("p.kicker", document.subtitle), tag("h1", document.title))
    links = [tag("a", section.title, href=f"#{section.id}") for section in sections]
    return page(
        document.title,
        "page.css",
        tag("p.warning", doc.GM_WARNING) if document.gm else None,
        tag("header.cover", name, map(_block, document.opening)),
        tag("nav", links) if links[1:] else None,
        tag("main", map(_section, sections)),
        tag("p.notice", "\n".join(notice), role="alert") if notice else None,
        viewport="width=device-width, initial-scale=1",
        script=script,
    )


def _section(section: doc.Section) -> Markup:
    taken: set[str] = set()

    def panels(block: doc.Panels) -> Child:
        """Each has an anchor, and over them stands a link to each."""
        anchored = {}
        for panel in block.panels:
            wanted = _anchor(doc.Link(panel.title, section.id))
            taken.add(id := next(id for id in numbered(wanted) if id not in taken))
            anchored[id] = panel
        links = [tag("a", panel.title, href=f"#{id}") for id, panel in anchored.items()]
        sheets = (_panel(panel, id) for id, panel in anchored.items())
        return tag("p.index", links) if links[1:] else None, tag("div.panels", sheets)

    blocks = (panels(b) if isinstance(b, doc.Panels) else _block(b) for b in section.blocks)
    return tag("section", tag("h2", section.title), blocks, id=section.id)


def _anchor(link: doc.Link) -> str:
    """It is made from the title, since an id may recall a name that was secret."""
    return f"{link.section}-{slug(link.title, '')}"


def _link(link: doc.Link) -> Markup:
    return tag("a", link.title, href=f"#{_anchor(link)}")


def _panel(panel: doc.Panel, id: str) -> Markup:
    badges = ((" ", tag("span.badge", badge)) for badge in panel.badges)
    title = tag("h3", tag("a", panel.title, href=f"#{id}"), badges)
    heading = tag("header", title, _aside(panel.subtitle))
    return tag("article", heading, map(_block, panel.blocks), id=id)


@singledispatch
def _block(block: doc.Block) -> Child:
    raise TypeError(f"HTML has no form for {type(block).__name__}")


@_block.register(doc.Paragraph)
def _paragraph(block: doc.Paragraph) -> Child:
    return tag("p", block.text)


@_block.register(doc.Facts)
def _facts(block: doc.Facts) -> Child:
    return tag("dl.facts", map(_fact, block.facts))


@_block.register(doc.Totals)
def _totals(block: doc.Totals) -> Child:
    return tag("dl.totals", map(_fact, block.facts))


@_block.register(Tracks)
def _tracks(block: Tracks) -> Child:
    title = tag("h4", dotted(block.title, block.badge)) if block.title else None
    return tag("div.tracks", title, map(_track, block.meters))


@_block.register(doc.Clocks)
def _clocks(block: doc.Clocks) -> Child:
    def clock(meter: Meter) -> Markup:
        count = dotted(f"{meter.filled}/{meter.size}", meter.aside)
        words = tag("p", tag("b", meter.label), _aside(count))
        return tag(f"li.{meter.hue}", dial(meter.filled, meter.size), words)

    return tag("ul.clocks", map(clock, block.meters))


@_block.register(doc.Items)
def _items(block: doc.Items) -> Child:
    def row(item: doc.Item) -> Markup:
        state = {None: "", True: "done", False: "open"}[item.done]
        box = tag("i", role="img", aria_label=state) if state else None
        return tag(f"li.{state}", box, item.text, _aside(item.aside))

    return tag("ul.items", map(row, block.items))


@_block.register(doc.Table)
def _table(block: doc.Table) -> Child:
    def row(cells: Sequence[str]) -> Markup:
        named = zip(block.headings[1:], cells[1:], strict=True)
        rest = (tag("td", cell, data_label=heading) for heading, cell in named)
        return tag("tr", tag("th", cells[0], scope="row"), rest)

    head = tag("tr", (tag("th", heading, scope="col") for heading in block.headings))
    return tag("table", tag("thead", head), tag("tbody", map(row, block.rows)))


@_block.register(doc.Legend)
def _legend(block: doc.Legend) -> Child:
    keys = (tag("li", k.swatch, tag("p", tag("b", k.name), _aside(k.text))) for k in block.keys)
    return tag("ul.legend", keys)


@_block.register(doc.Figure)
def _figure(block: doc.Figure) -> Child:
    caption = tag("figcaption.aside", block.caption) if block.caption else None
    return tag(f"figure.{block.id}", tag("div", block.svg, tabindex=0), caption)


@_block.register(doc.Columns)
def _columns(block: doc.Columns) -> Child:
    return tag("div.columns", map(_block, block.blocks))


@_block.register(doc.Glances)
def _glances(block: doc.Glances) -> Child:
    def glance(one: doc.Glance) -> Markup:
        return tag("li", tag("h3", _link(one.who), _aside(one.aside)), _tracks(Tracks(one.meters)))

    return tag("ul.glances", map(glance, block.glances))


@_block.register(doc.Spotlight)
def _spotlight(block: doc.Spotlight) -> Child:
    heading = tag("header", tag("p.kicker", block.kicker), tag("h3", block.title))
    stage = tag("div", heading, map(_block, block.blocks))
    return tag("div.spotlight", stage, _latest(block.latest) if block.latest else None)


def _latest(latest: doc.Latest) -> Markup:
    return tag(
        "div.latest.told",
        tag("h4", latest.title),
        (tag("p.dice", map(die, pool)) for pool in latest.dice),
        tag("blockquote", latest.note) if latest.note else None,
        map(_line, latest.lines),
        aria_live="polite",
    )


@_block.register(doc.Chapter)
def _chapter(block: doc.Chapter) -> Child:
    def episode(told: doc.Episode) -> Markup:
        title = tag("h4", told.title) if told.title else None
        return tag("div.episode", title, (tag("p", text) for text in told.text))

    def beat(told: doc.Beat) -> Markup:
        note = tag("blockquote", told.note) if told.note else None
        command = tag("code", told.command) if told.command else None
        return tag("li", note, map(_line, told.lines), command)

    log = tag("ol.story.told", map(beat, block.beats))
    return tag(
        "details.chapter",
        tag("summary", tag("h3", block.title), _aside(block.subtitle)),
        map(episode, block.episodes),
        tag("details.rolls", tag("summary", doc.ROLLS), log, id=f"{block.id}-rolls"),
        id=block.id,
        open="" if block.unfolded else None,
    )


def _line(line: Line) -> Markup:
    marks = ".under" * bool(line.depth) + ".heading" * (line.role == "heading")
    return tag(f"p.{line.tone}{marks}", line.text)


def _fact(fact: doc.Fact) -> Markup:
    return tag("div", tag("dt", fact.label), tag("dd", _linked(fact), _aside(fact.aside)))


def _linked(fact: doc.Fact) -> Iterator[Child]:
    rest = fact.text
    for link in fact.links:
        before, found, rest = rest.partition(link.title)
        yield before, _link(link) if found else None
    yield rest


def _track(meter: Meter) -> Markup:
    count = f"{meter.filled}/{meter.size}"
    if meter.size > _MOST_DOTS:
        share = f"width:{min(100, 100 * meter.filled // meter.size)}%"
        gauge = tag("span.gauge", tag("span.bar", tag("i", style=share)), count)
    else:
        dots = (tag("i.on" if index < meter.filled else "i") for index in range(meter.size))
        # What does not fit on the track, such as XP that is not yet spent, must still show.
        over = count if meter.filled > meter.size else None
        gauge = tag("span.gauge.dots", dots, over, role="img", aria_label=count)
    return tag(f"p.{meter.hue}", tag("span", meter.label, _aside(meter.aside)), gauge)


def _aside(text: str) -> Child:
    return [" ", tag("small", text)] if text else None
