"""A command in a process of its own, on a pseudo-terminal."""

import os
import select
import shutil
import subprocess
import time
from contextlib import contextmanager

from tests.git import ENVIRONMENT
from tests.helpers import allow_ctrl_c

PATIENCE = 20


class Screen:
    def __init__(self, handle, process):
        self._handle, self._process = handle, process
        self._output, self._read_to = b"", 0

    @property
    def everything(self):
        return self._output.decode(errors="replace")

    def wait_for(self, text):
        """Read on until `text` comes, after whatever was last waited for."""
        deadline = time.monotonic() + PATIENCE
        while (found := self._output.find(text.encode(), self._read_to)) < 0:
            assert time.monotonic() < deadline, f"{text} never came:\n{self.everything[-2000:]}"
            if select.select([self._handle], [], [], 1)[0]:
                self._output += (new := os.read(self._handle, 65536))
                if b"\x1b[6n" in new:  # "Where is the cursor?"
                    os.write(self._handle, b"\x1b[1;1R")
        self._read_to = found + len(text.encode())

    def type(self, keys, then=""):
        os.write(self._handle, keys.encode())
        self.wait_for(then)

    def resize(self, rows):
        import termios

        termios.tcsetwinsize(self._handle, (rows, 80))

    def exit_code(self):
        return self._process.wait(PATIENCE)


@contextmanager
def on_a_terminal(line):
    import pty
    import termios

    def start():
        allow_ctrl_c()
        os.login_tty(theirs)

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    name, *args = line.split()
    env = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
    command = [shutil.which(name, path=ENVIRONMENT["PATH"]), *args]
    process = subprocess.Popen(command, env=env | {"TERM": "xterm"}, preexec_fn=start)
    screen = Screen(ours, process)
    try:
        yield screen
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
