"""Turns one mutant on. This file is copied into the package that is being mutated."""

import atexit
import os

active = int(os.environ.get("MUTANT", -1))
reached: set[int] = set()


def is_on(number: int) -> bool:
    reached.add(number)
    return number == active


@atexit.register
def _tell_the_survey() -> None:
    """A command that a test starts as a process of its own reaches mutants too."""
    if path := os.environ.get("MUTANTS_REACHED"):
        with open(path, "a", encoding="ascii") as file:
            file.writelines(f"{number}\n" for number in reached)
