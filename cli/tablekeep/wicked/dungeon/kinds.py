"""The kinds that this part of the game declares."""

KINDS = ()
