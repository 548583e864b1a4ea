"""When Python looks for garbage. `main` puts that off, since one command leaves little."""

import gc


def collect_often() -> None:
    """For a process that goes on: each command, or each game, leaves circles of references."""
    gc.set_threshold(5000)
