"""An HTTP server for one page, which it holds in memory. It knows no campaign and opens no file.

A reader who has the page asks again with `If-None-Match` and `Prefer: wait`, and is answered when
it changes. The tag is a digest of the page, so it outlives a restart, and a change that the page
does not show wakes nobody.
"""

import gzip
import hmac
import re
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import NamedTuple

from tablekeep.commands.serving.addresses import LOOPBACK
from tablekeep.store.disk.cache import digest

LONGEST_WAIT = 25
"""In seconds. The page's script gives up on an answer a little later."""
_REFUSALS = {
    HTTPStatus.NOT_FOUND: "There is no page here. Ask the GM for the link.",
    HTTPStatus.FORBIDDEN: "Use the address that `tablekeep serve` gave.",
    HTTPStatus.METHOD_NOT_ALLOWED: "This page can only be read.",
}


class Edition(NamedTuple):
    """The page as it stands, ready to send."""

    tag: str
    plain: bytes
    packed: bytes

    @classmethod
    def of(cls, page: str) -> "Edition":
        plain = page.encode()
        return cls(f'"{digest(plain)}"', plain, gzip.compress(plain, 4, mtime=0))


class PageServer(ThreadingTCPServer):
    """Not an `HTTPServer`, which asks the name servers about this machine as it starts."""

    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, address: tuple[str, int], *, path: str, policy: str, page: str) -> None:
        self.path, self.policy = path, policy
        self.edition = Edition.of(page)
        self._news = threading.Condition()
        self._is_over = False
        super().__init__(address, _PageHandler)

    @contextmanager
    def running(self) -> Iterator[None]:
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()
            self.server_close()
            with self._news:
                self._is_over = True
                self._news.notify_all()

    def answers_to(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, so names are not trusted."""
        if host in ("localhost", LOOPBACK):
            return True
        return self.server_address[0] != LOOPBACK and bool(re.fullmatch(r"\d+(\.\d+){3}", host))

    def publish(self, page: str) -> None:
        edition = Edition.of(page)
        with self._news:
            self.edition = edition
            self._news.notify_all()

    def wait_for_other_than(self, tag: str) -> None:
        with self._news:
            self._news.wait_for(lambda: self._is_over or self.edition.tag != tag, LONGEST_WAIT)


class _PageHandler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 20

    def handle(self) -> None:
        with suppress(OSError):  # phones sleep, and walk out of range
            super().handle()

    def do_GET(self) -> None:
        hosts = [host.lower().partition(":")[0] for host in self.headers.get_all("Host", [])]
        path = self.path.partition("?")[0].removesuffix("/") + "/"
        if len(hosts) != 1 or not self.server.answers_to(hosts[0]):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not hmac.compare_digest(path.encode(), self.server.path.encode()):
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send_page(self.headers.get("If-None-Match", ""))

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """In words of our own, which repeat nothing of the request."""
        is_a_write = code == HTTPStatus.NOT_IMPLEMENTED
        status = HTTPStatus.METHOD_NOT_ALLOWED if is_a_write else HTTPStatus(code)
        headers = {"Content-Type": "text/plain; charset=utf-8", "Allow": "GET, HEAD"}
        self._send(status, headers, f"{_REFUSALS.get(status, status.phrase)}\n".encode())

    def log_message(self, format: str, *args: object) -> None:
        """The GM's terminal is for what the GM must see to."""

    def version_string(self) -> str:
        return "Tablekeep"

    def _send_page(self, known: str) -> None:
        if "wait" in self.headers.get("Prefer", ""):
            self.server.wait_for_other_than(known)
        edition = self.server.edition
        headers = {"Content-Type": "text/html; charset=utf-8", "ETag": edition.tag}
        if edition.tag == known:
            self._send(HTTPStatus.NOT_MODIFIED, headers, b"")
        elif "gzip" in self.headers.get("Accept-Encoding", ""):
            self._send(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, edition.packed)
        else:
            self._send(HTTPStatus.OK, headers, edition.plain)

    def _send(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes) -> None:
        always = {
            "Cache-Control": "no-store",
            "Content-Security-Policy": f"{self.server.policy}; frame-ancestors 'none'",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
        length = {"Content-Length": str(len(body))} if body else {}
        self.send_response(status)
        for name, value in {**always, **headers, **length}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
