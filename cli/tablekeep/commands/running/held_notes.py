"""Telling the GM, as a note is written, that the players will not see it."""

from collections.abc import Sequence

from tablekeep.core.data import ABSENT
from tablekeep.core.events import Event
from tablekeep.store.campaign import Campaign
from tablekeep.store.events import Noted, NoteHeld, NoteReleased
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.secrets import as_words, data_at, secret_names


def held_notes(campaign: Campaign, line: JournalLine, events: Sequence[Event]) -> list[NoteHeld]:
    """It must agree with `Story.players_share`, but reads the whole journal only if it has to."""
    shown = [event for event in events if event.public and not event.secret]
    if not shown or any(isinstance(event, NoteReleased) for event in events):
        return []
    texts = [line.note, *(event.text for event in shown if isinstance(event, Noted))]
    secrets = secret_names(campaign)
    names = [name for each in secrets.values() for name in each if _spelled(name, texts)]
    once_secret = [
        r for r, name in campaign.journal.secrets_seen().items() if _spelled(name, texts)
    ]
    if not names and any(r in secrets or data_at(campaign, r) is ABSENT for r in once_secret):
        from tablekeep.views.secrecy import Secrets

        names = Secrets(campaign, campaign.journal.lines()).named_in(texts, line)
    told = [
        event
        for event, refs in zip(events, line.subjects, strict=True)
        if not event.secret and secrets.keys().isdisjoint(refs)
    ]
    with_a_secret = len(told) < len(events) or not secrets.keys().isdisjoint(line.about)
    if names or (line.note and with_a_secret and any(event.public for event in told)):
        return [NoteHeld(names=tuple(dict.fromkeys(names)))]
    return []


def _spelled(name: str, texts: Sequence[str]) -> bool:
    return bool(name.strip()) and any(as_words(name) in as_words(text) for text in texts)
