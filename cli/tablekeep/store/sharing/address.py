"""Where a pack comes from, as it is typed: `SOURCE[@TAG]`."""

import os
import re

from tablekeep.core.errors import NotFound, Usage
from tablekeep.core.record import Record

PROTOCOLS = ("https", "http", "ssh", "git", "file")

_URL = r"(?P<scheme>[a-zA-Z][\w+.-]*)://(?P<user>[^/]*@)?(?P<host>[^/@?#]*)(?P<path>.*)"
_SSH = r"(?P<user>[\w.-]+@)?(?P<host>[\w.-]{2,}):(?P<path>(?!:).+)"  # one letter is a drive
_BEFORE_TAG = r"(?<![/\\])@"  # some hosts have /@name/ in their paths
_TAG = r"(?!.*\.\.)\w[\w./@+-]*"


class Address(Record):
    """A folder, a file or a URL, with the tag and the folder in it that are wanted."""

    place: str
    """It may hold a password. All that is shown or kept is `public`."""
    tag: str = ""
    folder: str = ""

    @property
    def is_url(self) -> bool:
        return not os.path.lexists(self.place) and _url(self.place) is not None

    @property
    def public(self) -> str:
        return without_secrets(self.place)

    def __str__(self) -> str:
        return f"{self.public}@{self.tag}" if self.tag else self.public

    def checked(self) -> "Address":
        """Refuse what git could take for an option, or for a program to run."""
        if self.tag and not re.fullmatch(_TAG, self.tag):
            raise Usage(f"{self.tag} cannot be a tag.", "Give a tag, a branch or a whole commit.")
        if "\0" not in self.place and os.path.exists(self.place):
            return self
        url = _url(self.place)
        if url is None:
            raise NotFound(
                f"There is no folder or file {self.public}.",
                "Name a pack's folder, a zip file, or a git URL that starts like https://.",
            )
        is_plain = self.place.isprintable() and not re.search("(^|//|@|:)-", _server(url))
        if not is_plain or url.groupdict().get("scheme", "ssh") not in PROTOCOLS:
            raise Usage(
                f"{self.public} is no git URL that Tablekeep follows.",
                f"Use one of these: {', '.join(PROTOCOLS)}.",
            )
        if url["path"].lower().endswith(".zip"):
            raise Usage("A zip file is not downloaded.", "Save it first, and name the file.")
        return self


def parse_address(text: str, folder: str = "") -> Address:
    """An `@` before a URL's path belongs to the user's name, and one in a file's name to that."""
    url = _url(text)
    cuts = [found.start() for found in re.finditer(_BEFORE_TAG, text)]
    on_disk = [cut for cut in (len(text), *reversed(cuts)) if os.path.exists(text[:cut])]
    in_path = [cut for cut in cuts if cut > (url.start("path") if url else 0)]
    cut = [*on_disk, *in_path, len(text)][0]
    return Address(place=text[:cut], tag=text[cut + 1 :], folder=folder)


def without_secrets(text: str) -> str:
    """`text` less the password, token or query of any URL in it. A user's name for ssh stays."""

    def public(url: re.Match[str]) -> str:
        name = (url["user"] or "").removesuffix("@").partition(":")[0]
        user = f"{name}@" if name and url["scheme"] == "ssh" else ""
        return f"{url['scheme']}://{user}{url['host']}{re.sub('[?#].*', '', url['path'])}"

    return re.sub(_URL, public, text)


def _url(text: str) -> re.Match[str] | None:
    return re.fullmatch(_URL, text, re.DOTALL) or re.fullmatch(_SSH, text, re.DOTALL)


def _server(url: re.Match[str]) -> str:
    """The parts that git hands to ssh as arguments, each after a mark."""
    return f"{(url['user'] or '').partition(':')[0]}@{url['host']}:{url['path'][:1]}"
