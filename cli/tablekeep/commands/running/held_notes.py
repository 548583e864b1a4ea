"""Telling the GM, as a note is written, that the players will not see it."""

from collections.abc import Sequence

from tablekeep.core.data import ABSENT
from tablekeep.core.events import Event
from tablekeep.core.names import as_words
from tablekeep.store.campaign import Campaign
from tablekeep.store.events import Noted, NoteHeld, NoteReleased
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.secrets import data_at, secret_names


def hold_notes(
    campaign: Campaign, line: JournalLine, events: Sequence[Event], texts: Sequence[str]
) -> tuple[JournalLine, list[NoteHeld]]:
    """`line` with the secrets that its open `texts` name, and the word for the GM if any is held.

    It must agree with `Story.players_share`, but reads the whole journal only if it has to.
    """
    secrets = secret_names(campaign)
    told = [
        event
        for event, refs in zip(events, line.subjects, strict=True)
        if not event.secret and secrets.keys().isdisjoint(refs)
    ]
    if not any(event.public for event in told) or NoteReleased in map(type, events):
        return line, []
    spelling = [as_words(text) for text in texts]
    named = {
        ref: name for ref, names in secrets.items() for name in names if _spelled(name, spelling)
    }
    if any("[[" in text for text in texts):
        named |= {ref: name for ref in line.about for name in secrets.get(ref, ())[:1]}
    names = list(named.values())
    once_secret = [
        r for r, name in campaign.journal.secrets_seen().items() if _spelled(name, spelling)
    ]
    if not names and any(r in secrets or data_at(campaign, r) is ABSENT for r in once_secret):
        from tablekeep.views.secrecy import Secrets

        names = Secrets(campaign, [*campaign.journal.lines(), line]).named_in(texts, line)
    with_a_secret = len(told) < len(events) or not secrets.keys().isdisjoint(line.about)
    typed = (n for n, event in enumerate(events) if not isinstance(event, Noted))
    is_more = bool(names) and any(map(line.typed_texts, typed))
    word = NoteHeld(names=tuple(dict.fromkeys(names)), beyond_a_note=is_more)
    held = [word] if names or (line.note and with_a_secret) else []
    return line.replace(secrets=named | dict(line.secrets)), held


def _spelled(name: str, spelling: Sequence[str]) -> bool:
    words = as_words(name)
    return bool(name.strip()) and any(words in text for text in spelling)
