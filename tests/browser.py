"""Chromium, driven through its debugging pipe: no driver to install, and no port."""

import json
import os
import select
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest

PATIENCE = 60
PHONE, DESK = 360, 1100


def command_line(profile, *flags):
    """Without Chromium the test is skipped, but never in CI."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is missing")
    line = [program, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]
    line += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    line += ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    line += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return [*line, f"--user-data-dir={profile}", *flags]


class Browser:
    def __init__(self, sending, receiving):
        self._sending, self._receiving = sending, receiving
        self._ids, self._unread = count(1), b""

    def call(self, method, session=None, **params):
        message = {"id": next(self._ids), "method": method, "params": params}
        message |= {"sessionId": session} if session else {}
        os.write(self._sending, json.dumps(message).encode() + b"\0")
        while (answer := self._next()).get("id") != message["id"]:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, url, width, height=700):
        target = self.call("Target.createTarget", url="about:blank", newWindow=True)
        tab = Tab(self, self.call("Target.attachToTarget", flatten=True, **target)["sessionId"])
        size = {"width": width, "height": height, "deviceScaleFactor": 1}
        tab.call("Emulation.setDeviceMetricsOverride", mobile=width == PHONE, **size)
        tab.call("Page.navigate", url=url)
        tab.wait_for("document.readyState == 'complete'")
        return tab

    def _next(self):
        while b"\0" not in self._unread:
            assert select.select([self._receiving], [], [], PATIENCE)[0], "no answer"
            more = os.read(self._receiving, 1 << 20)
            assert more, "the browser has gone"
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)


class Tab:
    def __init__(self, browser, session):
        self._browser, self._session = browser, session

    def call(self, method, **params):
        return self._browser.call(method, self._session, **params)

    def __call__(self, script):
        """What a script gives, once any promise is kept."""
        answer = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_for(self, condition):
        look = f"const look = () => ({condition}) ? done() : setTimeout(look, 5); look()"
        self(f"new Promise((done) => {{ {look} }})")


@contextmanager
def browser(profile):
    import fcntl

    line = command_line(profile, "--remote-debugging-pipe")
    (theirs_in, sending), (receiving, theirs_out) = os.pipe(), os.pipe()

    def as_3_and_4():
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in (theirs_in, theirs_out)]
        for number, end in enumerate(ends, 3):
            os.dup2(end, number)

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(line, preexec_fn=as_3_and_4, close_fds=False, **quiet)
    os.close(theirs_in)
    os.close(theirs_out)
    try:
        yield Browser(sending, receiving)
    finally:
        os.close(sending)  # at which it quits
        os.close(receiving)
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
