"""Where the page is: this machine's addresses, and the link that cannot be guessed."""

import os
import re
import secrets
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address

from tablekeep.store.disk.cache import cache_folder, digest
from tablekeep.store.disk.files import read_bytes

LOOPBACK = "127.0.0.1"
_LINK_BYTES = 12


def own_addresses() -> list[str]:
    """The likeliest to be the room's network first. Nothing is sent anywhere to find them."""
    found = (IPv4Address(address) for address in dict.fromkeys(_interfaces()))
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # Home routers give out 192.168 or 10, and containers take 172.
    return sorted(usable, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")))


def private_path(root: str, audience: str, *, afresh: bool) -> str:
    """It is kept, so that open pages outlive a restart, and where git will never have it."""
    place = os.path.join(cache_folder(), f"link-{digest(os.fsencode(root), audience.encode())}")
    with suppress(OSError):
        kept = read_bytes(place) or b""
        if not afresh and re.fullmatch(rb"[0-9a-f]{%d}" % (2 * _LINK_BYTES), kept):
            return f"/{kept.decode()}/"
    link = secrets.token_hex(_LINK_BYTES)
    with suppress(OSError):  # then it lasts only for this run
        os.makedirs(cache_folder(), mode=0o700, exist_ok=True)
        with open(place, "w", encoding="ascii", opener=lambda p, f: os.open(p, f, 0o600)) as file:
            file.write(link)
    return f"/{link}/"


def _interfaces() -> Iterator[str]:
    if sys.platform == "win32":
        with suppress(OSError):  # Windows answers for its own name from its own tables
            yield from socket.gethostbyname_ex(socket.gethostname())[2]
    else:
        from fcntl import ioctl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unconnected:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no address
                    answer = ioctl(unconnected, get_address, os.fsencode(name).ljust(64, b"\0"))
                    yield socket.inet_ntoa(answer[20:24])
