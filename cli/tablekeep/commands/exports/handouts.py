"""`export`: the campaign as something to read, or a pack's content as a spreadsheet."""

import os
from collections.abc import Mapping
from functools import partial

import click

from tablekeep.commands.declare import command, group, with_options
from tablekeep.commands.exports import outputs
from tablekeep.commands.exports.csv import csv
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.store.disk.outputs import stamped
from tablekeep.store.merging.guard import require_reconciled
from tablekeep.views.pages.document import Document
from tablekeep.views.pages.reports import ChatMessage, Handout

_selecting = with_options(
    click.option("--gm", is_flag=True, help="Include secrets and notes. Not for players."),
    click.option("--session", type=click.IntRange(0), metavar="N", help="Only this evening."),
    click.option("--character", metavar="NAME", help="Only this character's sheet."),
    outputs.force_option,
    outputs.dry_run_option,
)


@command(
    "tablekeep export html handout",
    "wo export html screen --gm",
    "wo export html grok.html --character grok",
    players=True,
)
@click.argument("path", metavar="DIR", type=click.Path(readable=False))
@_selecting
def html(
    runner: Runner, path: str, gm: bool, session: int | None, character: str | None, force: bool
) -> Handout:
    """Write the campaign as one page, DIR/index.html, for a phone or a printer.

    It is for the players, and holds nothing secret, unless --gm is given. A name that ends in
    .html is taken for the page itself.
    """
    from tablekeep.views.pages.html import as_html

    page = path if _is_file(path, ".html", ".htm") else os.path.join(path, "index.html")
    document = _selected(_whole(runner, gm, session), session, character)
    return _export(runner, document, {page: stamped(as_html(document))}, force)


@command(
    "tablekeep export markdown recap.md",
    "wo export markdown vault/lair",
    "wo export markdown --chat --session 3",
    players=True,
)
@click.argument("path", type=click.Path(readable=False), required=False)
@click.option("--chat", is_flag=True, help="One message of at most 2,000 characters.")
@_selecting
def markdown(
    runner: Runner,
    path: str | None,
    chat: bool,
    gm: bool,
    session: int | None,
    character: str | None,
    force: bool,
) -> Handout | ChatMessage:
    """Write the campaign as Markdown, for a forum or for Obsidian.

    A PATH that ends in .md is one file; any other is a folder of linked notes with pictures.
    It is for the players, and holds nothing secret, unless --gm is given.

    With --chat it is the latest evening's recap, or what --session or --character names, and is
    printed unless a PATH is given.
    """
    from tablekeep.views.pages.chat import as_chat
    from tablekeep.views.pages.markdown import as_markdown, as_notes

    if path is None and not chat:
        raise Usage("Missing argument 'PATH'.", "Name a file or a folder, or add --chat.")
    is_file = path is not None and _is_file(path, ".md", ".markdown", *[".txt"] * chat)
    whole = _whole(runner, gm, session)
    document = _selected(whole, session, character, chat=chat)
    if path is None:
        return ChatMessage(text=as_chat(document))
    if chat:  # with no checksum, which would be pasted too
        file = path if is_file else os.path.join(path, "chat.md")
        return _export(runner, document, {file: f"{as_chat(document)}\n".encode()}, force)
    if is_file:
        return _export(runner, document, {path: stamped(as_markdown(document))}, force)
    notes = dict.fromkeys(as_notes(whole)) | as_notes(document)
    contents = {os.path.join(path, n): stamped(text) if text else None for n, text in notes.items()}
    return _export(runner, document, contents, force)


export = group("export", "Write the campaign as a handout, or content as CSV.", html, markdown, csv)


def _is_file(path: str, *suffixes: str) -> bool:
    if not path:
        raise Usage("The path is empty.", "Name a folder or a file; . is this folder.")
    return path.lower().endswith(suffixes) and not os.path.isdir(path)


def read_document(request: Request, *, gm: bool, session: int | None = None) -> Document:
    from tablekeep.views.pages.campaign import document

    require_reconciled(request.saved)  # a page would outlive any warning
    return document(request.saved, request.world, request.name, players=not gm, session=session)


def _whole(runner: Runner, gm: bool, session: int | None) -> Document:
    if gm and runner.options.players:
        raise Usage("--gm and --players ask for opposite things.", "Leave one of them out.")
    return runner.look(partial(read_document, gm=gm, session=session))


def _selected(
    whole: Document, session: int | None, character: str | None, *, chat: bool = False
) -> Document:
    from tablekeep.views.pages.campaign import excerpt

    if session is None and character is None and not chat:
        return whole
    return excerpt(whole, character, story=session is not None or character is None)


def _export(
    runner: Runner, document: Document, contents: Mapping[str, bytes | None], force: bool
) -> Handout:
    removed = outputs.write(runner, contents, force=force)
    files = tuple(path for path, content in contents.items() if content is not None)
    return Handout(
        files=files, removed=tuple(removed), gm=document.gm, held_back=document.held_back
    )
