"""Wording for starting, noting, setting, undoing and reconciling."""

import json
from collections.abc import Iterator

from tablekeep.games import GAMES
from tablekeep.store.events import (
    Dropped,
    Kept,
    Linked,
    Noted,
    NoteHeld,
    NoteReleased,
    Reconciled,
    Redone,
    Renamed,
    Started,
    Undone,
    ValueSet,
)
from tablekeep.views.wording import Line, advice, aside, listed, under, wording


@wording
def started(event: Started) -> Iterator[str | Line]:
    yield f"Started {event.name} in {event.folder}/."
    yield advice(f"Run `{GAMES[event.game].program}` commands there.")


@wording
def kept(event: Kept) -> Line:
    return Line(text=f"{event.reason} Kept it.", tone="aside")


@wording
def noted(event: Noted) -> str:
    return f"{'Secret note' if event.secret else 'Note'}: {event.text}"


@wording
def note_held(event: NoteHeld) -> Iterator[Line]:
    why = f"it names the secret {listed(event.names)}" if event.names else "it goes with a secret"
    yield Line(text=f"The players will not see this note: {why}.", tone="mixed")
    if event.beyond_a_note:
        yield Line(text="They do see words that are kept on an open sheet, room or plan.")
    yield advice("To show it all the same", "tablekeep note --public")


@wording
def note_released(event: NoteReleased) -> Line:
    text = f"The players will now see: {event.text}" if event.entry else "The players will see it."
    return Line(text=text, tone="aside")


@wording
def linked(event: Linked) -> Line:
    if event.names:
        return aside(f"[[{event.link}]] is {listed(event.names)}.")
    return under(
        f"Nothing is called {event.link} yet. The link will work when something is.", "mixed"
    )


@wording
def renamed(event: Renamed) -> Iterator[str | Line]:
    yield f"{event.old} is now called {event.new}."
    yield aside(f"Rewrote the links in {listed(event.files)}." if event.files else "")


@wording
def value_set(event: ValueSet) -> str:
    return f"{event.file}: {event.key} {_shown(event.old)} → {_shown(event.new)}"


@wording
def undone(event: Undone) -> Iterator[str | Line]:
    yield f"{'Brought back' if event.of_undo else 'Undid'} {_step(event)}"
    if passed := [f"`{command}`" for command in event.passed_over]:
        named = listed(passed) if len(passed) < 4 else f"{len(passed)} rolls, from {passed[0]} on"
        yield Line(text=f"Passed over {named}, which changed nothing.", tone="aside")


@wording
def redone(event: Redone) -> str:
    return f"{'Again undid' if event.of_undo else 'Redid'} {_step(event)}"


@wording
def dropped(event: Dropped) -> str:
    return f"Dropped `{event.command}` of the other side."


@wording
def reconciled(event: Reconciled) -> str:
    if event.how == "markers":
        return f"{event.file}: cleared what git could not merge."
    if event.how == "kept":
        return f"{event.file}: {event.key or 'the file'} stands as you chose."
    if not isinstance(event.new, int):
        return f"{event.file}: {event.key} is settled."
    over = f"; {abs(event.overflow)} more did not fit" if event.overflow else ""
    return f"{event.file}: {event.key} is {event.new} with the changes of both branches{over}."


def _step(event: Undone) -> str:
    if event.commands > 1:
        return f"a script of {event.commands} commands, from `{event.command}` on."
    return f"`{event.command}`."


def _shown(value: object) -> str:
    return "(none)" if value is None else json.dumps(value, ensure_ascii=False)
