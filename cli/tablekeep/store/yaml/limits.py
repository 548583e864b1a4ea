"""How large a YAML file may be, so that no file can hang a command or exhaust its memory."""

from tablekeep.core.errors import Refusal

MOST_BYTES = 2 * 1024 * 1024
MOST_LEVELS = 64
MOST_VALUES = 100_000
MOST_DIGITS = 100
MOST_FLAWS = 200  # that are reported of one file
# The full reader is many times slower than the quick one, so it is given less.
MOST_FULL_CHARACTERS = 250_000
MOST_FULL_VALUES = 10_000

TOO_LARGE = f"the file is over the limit of {MOST_BYTES >> 20} MiB; split it into smaller files"
TOO_DEEP = f"values are nested past the limit of {MOST_LEVELS} levels; flatten them"
TOO_MANY = f"the file is over the limit of {MOST_VALUES:,} values; split it into smaller files"
TOO_LONG = f"a number is over the limit of {MOST_DIGITS} digits; put it in quotes if it is text"
TOO_INTRICATE = (
    "there is a mistake here, or YAML of a rarer kind (an anchor, a tag, a tab, text over several "
    f"lines), for which the limit is {MOST_FULL_VALUES:,} values or {MOST_FULL_CHARACTERS:,} "
    "characters a file; write it plainly, or split the file"
)
TOO_ALIASED = (
    f"aliases expand past the limit of {MOST_VALUES:,} values or {MOST_BYTES >> 20} MiB of text; "
    "use fewer of them"
)


class OverLimit(Refusal):
    """A limit was passed at `position` in the text."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position
