"""Write every generated file: `python -m tools.generate`."""

from collections.abc import Iterator
from pathlib import Path

from tablekeep.games import GAMES
from tools.output import output_schema
from tools.reference import command_reference, content_reference
from tools.schemas import FOLDER, as_text, generated


def files() -> Iterator[tuple[Path, str]]:
    """One at a time, because the content reference reads the schemas that come before it."""
    for path, text in generated(list(GAMES)).items():
        yield path, text
        for copy in FOLDER.parent.glob(f"campaigns/*/schemas/{path.name}"):
            yield copy, text
    yield FOLDER / "output.json", as_text(output_schema())
    yield FOLDER.parent / "docs" / "commands.md", command_reference()
    yield FOLDER.parent / "docs" / "content-reference.md", content_reference()


if __name__ == "__main__":
    for path, text in files():
        path.write_text(text, encoding="utf-8")
