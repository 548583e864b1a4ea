"""`export`: the campaign as something to read, or a pack's content as a spreadsheet."""

import os
from collections.abc import Mapping

import click

from tablekeep.commands.declare import command, group
from tablekeep.commands.exports import outputs
from tablekeep.commands.exports.csv import csv
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.store.disk.outputs import stamped
from tablekeep.store.merging.guard import require_reconciled
from tablekeep.views.pages.document import Document
from tablekeep.views.pages.reports import Handout

gm_option = click.option("--gm", is_flag=True, help="Include secrets and notes. Not for players.")


@command("tablekeep export html handout", "wo export html screen --gm", players=True)
@click.argument("path", metavar="DIR", type=click.Path(readable=False))
@gm_option
@outputs.force_option
@outputs.dry_run_option
def html(runner: Runner, path: str, gm: bool, force: bool) -> Handout:
    """Write the campaign as one page, DIR/index.html, for a phone or a printer.

    It is for the players, and holds nothing secret, unless --gm is given. A name that ends in
    .html is taken for the page itself.
    """
    from tablekeep.views.pages.html import as_html

    page = path if _is_file(path, ".html", ".htm") else os.path.join(path, "index.html")
    document = _document(runner, gm)
    return _export(runner, document, {page: as_html(document)}, force)


@command("tablekeep export markdown recap.md", "wo export markdown vault/lair", players=True)
@click.argument("path", type=click.Path(readable=False))
@gm_option
@outputs.force_option
@outputs.dry_run_option
def markdown(runner: Runner, path: str, gm: bool, force: bool) -> Handout:
    """Write the campaign as Markdown, for a forum or for Obsidian.

    A PATH that ends in .md is one file; any other is a folder of linked notes with pictures.
    It is for the players, and holds nothing secret, unless --gm is given.
    """
    from tablekeep.views.pages.markdown import as_markdown, as_notes

    document = _document(runner, gm)
    if _is_file(path, ".md", ".markdown"):
        return _export(runner, document, {path: as_markdown(document)}, force)
    notes = {os.path.join(path, name): text for name, text in as_notes(document).items()}
    return _export(runner, document, notes, force)


export = group("export", "Write the campaign as a handout, or content as CSV.", html, markdown, csv)


def _is_file(path: str, *suffixes: str) -> bool:
    if not path:
        raise Usage("The path is empty.", "Name a folder or a file; . is this folder.")
    return path.lower().endswith(suffixes) and not os.path.isdir(path)


def _document(runner: Runner, gm: bool) -> Document:
    from tablekeep.views.pages.campaign import document

    if gm and runner.options.players:
        raise Usage("--gm and --players ask for opposite things.", "Leave one of them out.")

    def look(request: Request) -> Document:
        require_reconciled(request.saved)  # a page would outlive any warning
        return document(request.saved, request.world, request.name, players=not gm)

    return runner.look(look)


def _export(
    runner: Runner, document: Document, texts: Mapping[str, str | None], force: bool
) -> Handout:
    contents = {path: None if text is None else stamped(text) for path, text in texts.items()}
    removed = outputs.write(runner, contents, force=force)
    files = tuple(path for path, text in texts.items() if text is not None)
    return Handout(
        files=files, removed=tuple(removed), gm=document.gm, held_back=document.held_back
    )
