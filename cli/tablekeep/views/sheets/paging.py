"""Sheets as the blocks of a page, which HTML and Markdown both draw."""

from collections.abc import Iterable

from tablekeep.views.pages import document as doc
from tablekeep.views.sheets import parts
from tablekeep.views.wording import dotted


def as_panel(sheet: parts.Sheet) -> doc.Panel:
    subtitle = dotted(sheet.subtitle, sheet.footer)
    return doc.Panel(sheet.title, subtitle, as_blocks(sheet.parts), sheet.badges)


def as_blocks(shown: Iterable[parts.Part]) -> list[doc.Block]:
    return [block for part in shown for block in _blocks(part)]


def _blocks(part: parts.Part) -> list[doc.Block]:
    match part:
        case parts.Fields():
            facts: list[doc.Fact] = []
            for field, words in part.filled():
                text = parts.unstyled(_on_pages(words)).strip().replace("  ", " · ")
                if facts and not field.label:  # it goes on from the one before
                    facts[-1] = facts[-1]._replace(text=f"{facts[-1].text}\n{text}")
                else:
                    facts.append(doc.Fact(field.label, text))
            return doc.facts(facts)
        case parts.Prose():
            return _prose([pieces for each in part.paragraphs if (pieces := _on_pages(each))])
        case parts.SideBySide():
            return [doc.Columns(part.columns)]
        case parts.Listing():
            return doc.facts(map(_listed, part.rows))
        case parts.Tree():
            return doc.panels(_place(*each) for each in parts.places(part))


def _on_pages(phrase: parts.Phrase) -> list[parts.Styled]:
    return [piece for piece in parts.pieces(phrase) if piece.on_pages]


def _prose(paragraphs: list[list[parts.Styled]]) -> list[doc.Block]:
    """Paragraphs that each open with a name are set as facts."""
    if all(lead.style == "strong" and rest for lead, *rest in paragraphs):
        return doc.facts(
            (lead.text.rstrip(". "), parts.unstyled(rest)) for lead, *rest in paragraphs
        )
    return doc.paragraphs("\n\n".join(map(parts.unstyled, paragraphs)))


def _listed(row: parts.ListedRow) -> doc.Fact:
    details = (f"{field.label}: {parts.unstyled(words)}" for field, words in row.details.filled())
    return doc.Fact(row.cells[0], dotted(*row.cells[1:]), "\n".join(details))


def _place(branch: parts.Branch, parent: parts.Branch | None) -> doc.Panel:
    way_in = parts.Field("Opens off", parent.title if parent else None)
    blocks = _blocks(parts.Fields([*branch.fields.fields, way_in]))
    return doc.Panel(branch.title, branch.subtitle, blocks, [branch.alarm] * bool(branch.alarm))
