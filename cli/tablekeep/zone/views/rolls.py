"""The words for dice that an effect may yet change."""

from tablekeep.views.wording import faces, under, worded
from tablekeep.zone.rules.rolls import Fell

worded(Fell, lambda e: under(f"{e.name} rolls{' again' * e.again} {faces(e.dice)}: {e.total}."))
