"""Keeping what happens to hidden things from the players (W2)."""

from collections.abc import Iterable

from tablekeep.core.events import Event


def veiled(events: Iterable[Event], secret: bool) -> list[Event]:
    """`events`, all hidden from the players if they concern something `secret`."""
    return [event.replace(secret=True) if secret else event for event in events]
