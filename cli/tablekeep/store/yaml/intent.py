"""What a file should hold after an edit: its own data, with only the program's changes."""

from tablekeep.core.data import ABSENT, Data
from tablekeep.store.yaml.align import align, same
from tablekeep.store.yaml.document import matching_key


def intended(found: Data, before: Data, after: Data) -> Data:
    """`found` is in the file, `before` is how the program read it, `after` is what it wants."""
    if same(before, after):
        return found
    if all(isinstance(data, dict) for data in (found, before, after)):
        return _mapping(found, before, after)
    if all(isinstance(data, list) for data in (found, before, after)) and len(found) == len(before):
        return [
            item if index is None else intended(found[index], before[index], item)
            for index, item in zip(align(before, after)[0], after, strict=True)
        ]
    return after


def _mapping(found: dict[str, Data], before: Data, after: Data) -> dict[str, Data]:
    spellings = _spellings(found, before | after)
    values = dict(found)
    for key in before.keys() - after.keys():
        if key in spellings:
            del values[spellings[key]]
    followers: dict[str | None, dict[str, Data]] = {}
    previous = None
    for key, value in after.items():
        if key in spellings:
            previous = spellings[key]
            values[previous] = intended(found[previous], before.get(key, ABSENT), value)
        elif not same(before.get(key, ABSENT), value):
            followers.setdefault(previous, {})[key] = value
    result = followers.get(None, {})
    for key, value in values.items():
        result[key] = value
        result.update(followers.get(key, ()))
    return result


def _spellings(found: dict[str, Data], keys: dict[str, Data]) -> dict[str, str]:
    """The file's key for each of the program's keys that it has. No key is used twice."""
    spellings = {key: key for key in keys if key in found}
    others = [key for key in found if key not in keys]
    for key in keys:
        if others and key not in found and (match := matching_key(key, others)) is not None:
            spellings[key] = match
            others.remove(match)
    return spellings
