"""Saying what is unreconciled: each cause once, in a few lines."""

from collections.abc import Mapping
from contextlib import suppress

from tablekeep.core.data import Data, changes, dotted
from tablekeep.core.errors import Invalid, Problem
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import stem
from tablekeep.store.merging.kinds import rules_of
from tablekeep.store.merging.values import Cause, Conflict, Key, conflicts_in

MOST_CAUSES = 4

_CAUSES: Mapping[Cause, str] = {
    "both": "both branches changed {what}",
    "step": "both branches took a step that can happen only once, and that changes {what}",
    "spent": "both branches spent {what}, and there is not enough for both",
    "set": "both branches set {what} outright, with `set` or by hand",
    "hand": "both branches edited {what} by hand, and one edit may be a copy of the other",
    "shared": "both branches got the same change to {what}, and one has altered it",
    "edited": "{what} has been edited since a merge that got it wrong",
    "unknown": "git cannot show whether it took two changes to {what} for one",
    "unreadable": "both branches changed {what}, and one version cannot be read",
}


def conflicts(campaign: Campaign, owed: Mapping[str, Data]) -> list[Problem]:
    """One line for each set of conflicts that the same commands led to."""
    found = [
        (_own_words(campaign, path, key, conflict), path, key, conflict)
        for path, data in sorted(owed.items())
        for key, conflict in conflicts_in(data)
    ]
    # The game's word for a whole turn or step explains more than its word for a card.
    found.sort(key=lambda each: (not each[0], bool(each[3].items)))
    problems, explained = [], set[str]()
    for words, path, key, conflict in found:
        ids = {line.id for lines in conflict.lines for line in lines}
        if explained.isdisjoint(ids) and words not in explained:
            problems.append(_problem(campaign, path, key, _sentence(words, key, conflict)))
        explained |= ids | ({words} - {""})
    return _few(problems)


def differences(campaign: Campaign, owed: Mapping[str, Data]) -> list[Problem]:
    """The values that `reconcile` would change by itself."""
    problems = []
    for path, data in sorted(owed.items()):
        with suppress(Invalid):  # the conflict markers are reported by themselves
            for key, _, new in changes(campaign.data(path), data):
                right = f", which should be {new}" if type(new) is int else ""
                what = f"both branches changed {dotted(key) or 'this file'}{right}"
                problems.append(_problem(campaign, path, tuple(map(str, key)), what))
    return _few(problems)


def _own_words(campaign: Campaign, path: str, key: Key, conflict: Conflict) -> str:
    rules = rules_of(campaign, path)
    if rules.merging and (conflict.items or rules.way(key) == "once"):
        return rules.merging.clash.format(id=stem(path), items=", ".join(conflict.items))
    return ""


def _sentence(words: str, key: Key, conflict: Conflict) -> str:
    text = words or _CAUSES[conflict.cause].format(what=dotted(key) or "this file")
    if conflict.items and not words:
        text += f", each moving {', '.join(conflict.items)}"
    if conflict.total is not None:
        text += f"; if both changes count it is {conflict.total}"
    commands = " and ".join(f"`{lines[-1].command}`" for lines in conflict.lines if lines)
    return " ".join(f"{text}: {commands}".removesuffix(": ").splitlines())


def _problem(campaign: Campaign, path: str, key: Key, message: str) -> Problem:
    with suppress(Invalid):
        return campaign.load(path).document.problem(key, message)
    return Problem(path, 1, message)


def _few(problems: list[Problem]) -> list[Problem]:
    if len(problems) <= MOST_CAUSES:
        return problems
    last, more = problems[MOST_CAUSES - 1], len(problems) - MOST_CAUSES
    return [
        *problems[: MOST_CAUSES - 1],
        last._replace(message=f"{last.message} (and {more} more)"),
    ]
