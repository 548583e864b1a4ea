"""A shell in a campaign, with short ways to ask what effects have done."""

import json
from pathlib import Path

from tests.cli import Cli


class Table(Cli):
    def play(self, *lines):
        """Run some `wo` commands as one script, and return what it prints."""
        return self("wo run -", stdin="\n".join(f"wo {line}" for line in lines)).out

    def give(self, who, *abilities):
        self(["wo", "set", f"characters/{who}", "abilities", json.dumps(abilities)])

    def sheet(self, who="grok"):
        return self.data(f"characters/{who}.yaml")

    def dice_from(self, line="roll grok smash"):
        """The dice that each card would give the first pool of a command."""
        events = json.loads(self(f"wo {line} --dry-run --json").out)["events"]
        parts = next(event for event in events if event["type"] == "roll")["parts"]
        return {part["card"]: part["dice"] for part in parts if part.get("card")}

    @property
    def is_waiting(self):
        return Path("choices.yaml").exists()
