"""A limit on how much one command or script may produce, so that none can exhaust the machine."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from tablekeep.core.errors import Refusal
from tablekeep.core.record import Record

T = TypeVar("T")

COMMAND_LIMIT = 3_000_000
SCRIPT_LIMIT = 30_000_000
_VALUE_SIZE = 12  # about what a number, or a key and its punctuation, takes in JSON


class Budget:
    """Counts results in characters, roughly as JSON would have them."""

    def __init__(self, limit: int = COMMAND_LIMIT) -> None:
        self._limit = limit
        self._spent = 0

    def charge(self, results: Iterable[T]) -> Iterator[T]:
        """Pass `results` on until the limit is reached. A generator is stopped there."""
        for result in results:
            self._spent += _size(result)
            if self._spent > self._limit:
                raise Refusal(
                    f"The results are past the limit of {self._limit:,} characters.",
                    "Ask for fewer at a time.",
                )
            yield result


def _size(value: object) -> int:
    if isinstance(value, str):
        return _VALUE_SIZE + len(value)
    if value is None or isinstance(value, int):  # the commonest, and asking an ABC is slow
        return _VALUE_SIZE
    if isinstance(value, Record):
        value = vars(value)
    if isinstance(value, Mapping):
        value = list(value.values())
    return _VALUE_SIZE + (sum(map(_size, value)) if isinstance(value, tuple | list) else 0)
