"""Refusing to go on while a merge has left wrong values. Mostly this does not need to ask git."""

from tablekeep.core.errors import Unreconciled
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.cache import cached


def require_reconciled(campaign: Campaign, *, thorough: bool = False) -> None:
    """Unless `thorough`, it goes by an earlier answer if git has done nothing since."""
    journal = campaign.journal
    heads, checkout = journal.tip().heads, journal.checkout
    if journal.has_pending or (len(heads) < 2 and checkout is None):
        return
    if checkout and not thorough:
        if len(heads) == 1 and journal.file in journal.sizes and not heads[0].reconciles:
            return  # a command has run since git last moved
        inputs = [b"reconciled", checkout.stamp.encode(), *(head.id.encode() for head in heads)]
        if cached(inputs, lambda: _require(campaign)):
            return
    _require(campaign)


def _require(campaign: Campaign) -> bool:
    """Returns whether the answer holds until git moves, whatever happens to the files."""
    from tablekeep.store.merging.explain import conflicts, differences
    from tablekeep.store.merging.pending import pending

    found = pending(campaign)
    if found.owed:
        raise Unreconciled(
            "Two branches changed the same values, and git cannot add them up.",
            "Run `tablekeep reconcile`.",
            conflicts(campaign, found.owed) or differences(campaign, found.owed),
        )
    return not found.depends_on_files
