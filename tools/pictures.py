"""Draw the README's pictures from what the commands really print on a terminal."""

import io
import os
import pty
import re
import shlex
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.text import Text

ROOT = Path(__file__).parent.parent
TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "COLUMNS": "80", "NO_COLOR": ""}
SCENE = """
session start
clock new "The gate gives" --size 4
clock new "The bell rings" --size 6
roll grok smash --position dire --clock the-gate-gives --danger the-bell-rings --result 5
"""


def printed(command: str, folder: Path) -> str:
    program, *words = shlex.split(command)
    reader, writer = pty.openpty()
    process = subprocess.Popen(
        [Path(sys.executable).with_name(program), *words],
        cwd=folder,
        env=os.environ | TERMINAL,
        stdin=subprocess.DEVNULL,
        stdout=writer,
    )
    os.close(writer)
    output = b""
    with suppress(OSError):  # a terminal whose program has ended gives an error, not an end of file
        while chunk := os.read(reader, 65536):
            output += chunk
    if process.wait():
        raise SystemExit(f"`{command}` failed")
    return output.decode().replace("\r\n", "\n")


def draw(name: str, command: str, folder: Path) -> None:
    console = Console(file=io.StringIO(), record=True, width=80, color_system="truecolor")
    console.print(Text.from_ansi(printed(command, folder).rstrip("\n")))
    svg = console.export_svg(title=command, unique_id=name)
    svg = re.sub(
        r"@font-face \{.*?\}", "", svg, flags=re.DOTALL
    )  # it would be fetched from the web
    (ROOT / "docs" / "pictures" / f"{name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lair = Path(scratch, "lair")
        printed("wo init lair --seed 7 --name 'Cinder Hole' --sandbox", lair.parent)
        prep = (ROOT / "campaigns" / "starter.tk").read_text(encoding="utf-8")
        (lair / "scene.tk").write_text(prep + SCENE, encoding="utf-8")
        printed("wo run scene.tk", lair)
        draw("status", "wo status", lair)
    draw("map", "zone map", ROOT / "campaigns" / "zone-midgame")
