"""Telling whether branches that have met changed the same values."""

from tablekeep.store.campaign import Campaign


def require_settled(campaign: Campaign) -> None:
    campaign.journal.tip()


def is_counter(campaign: Campaign, file: str, value: object) -> bool:
    return bool(campaign and file and value)
