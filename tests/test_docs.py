"""Every `console` block in the docs is run, and must print what the page says.

`UPDATE_DOCS=1` rewrites the blocks that differ with what they really print.
"""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.cli import invoke

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
STEP = re.compile(
    r"^\$ (cat >>? \S+ <<'EOF'\n.*?^EOF|(?:[^\n]*\\\n)*[^\n]*)\n(.*?)(?=^\$ |\Z)",
    re.MULTILINE | re.DOTALL,
)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def perform(command):
    if written := re.fullmatch(r"cat (>>?) (\S+) <<'EOF'\n(.*)EOF", command, re.DOTALL):
        path = Path(written[2])
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a" if written[1] == ">>" else "w", encoding="utf-8") as file:
            file.write(written[3])
        return ""
    output = ""
    for part in command.replace("\\\n", " ").split(" && "):
        if part.startswith("cd "):
            os.chdir(part.split()[1])
        elif part.startswith("cat "):
            output += Path(part.split()[1]).read_text(encoding="utf-8")
        else:
            result = invoke(part, merged=True)
            output += result.out
            if result.code:
                return f"{output}[exit {result.code}]\n"
    return output


def matches(expected, output):
    pattern = "".join(
        r"(?:.*\n)*" if line.strip() == "..." else re.escape(line.rstrip()) + r" *\n"
        for line in expected.splitlines()
    )
    failed = re.search(r"^\[exit \d+\]$", output, re.MULTILINE)
    return re.fullmatch(pattern, output) and (not failed or failed[0] in expected)


def replayed(step):
    output = perform(step[1])
    return step[0] if matches(step[2], output) else f"$ {step[1]}\n{output}"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if BLOCK.search(page.read_text(encoding="utf-8"))],
    ids=lambda page: page.stem,
)
def test_the_page_shows_what_its_commands_print(page, cli):
    text = page.read_text(encoding="utf-8")
    for folder in ("campaigns", "examples"):
        if f"{folder}/" in text and (ROOT / folder).exists():
            shutil.copytree(ROOT / folder, folder)
    real = BLOCK.sub(lambda block: f"```console\n{STEP.sub(replayed, block[1])}```", text)
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(real, encoding="utf-8")
    else:
        assert real == text
