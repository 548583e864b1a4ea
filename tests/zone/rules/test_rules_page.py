"""The rules page keeps in step with the settings."""

import re
from pathlib import Path

from tablekeep.zone.rules.settings import SECTIONS

PAGE = (Path(__file__).parents[3] / "docs" / "zone-rules.md").read_text(encoding="utf-8")


def test_it_names_every_setting_and_no_other():
    settings = {f"{kind.name}.{key}" for kind in SECTIONS for key in kind.type.__annotations__}
    assert set(re.findall(r"\(`([a-z]+\.[a-z_]+)`\)", PAGE)) == settings


def test_it_states_every_rule_in_order():
    assert re.findall(r"^\*\*Z(\d+)\.", PAGE, re.MULTILINE) == [str(n) for n in range(1, 28)]
