import pytest


@pytest.fixture
def load(cli):
    """Imports some text as a file, and gives its entries by id and the remarks on it."""

    def load(file, content, options=""):
        if content is not None:
            cli.write(file, content)
        events = cli.events(f"tablekeep import {file} {options}")
        added = [event for event in events if event["type"] == "import"]
        entries = {e["id"]: cli.data(e["file"])[e["kind"]][e["id"]] for e in added}
        return entries, "\n".join(e["message"] for e in events if e["type"] == "unmapped")

    return load
