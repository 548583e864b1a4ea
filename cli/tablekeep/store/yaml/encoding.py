"""Bytes to text and back, in whatever form an editor saved the file."""

from itertools import pairwise

from tablekeep.core.errors import Invalid, Problem
from tablekeep.core.record import Record

_MARKS = (
    (b"\xef\xbb\xbf", "utf-8"),
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
)
_CYRILLIC = {"cp1251": "Windows-1251", "koi8-r": "KOI8-R", "cp866": "DOS code page 866"}
CODE_PAGES = {"cp1252": "Windows-1252", **_CYRILLIC}


class Encoding(Record):
    """`mark` is the byte order mark; `bare_returns` is for lines that end in CR alone."""

    codec: str
    mark: bytes
    bare_returns: bool = False

    def encode(self, text: str) -> bytes:
        ended = text.replace("\n", "\r") if self.bare_returns else text
        return self.mark + ended.encode(self.codec)


def decode(raw: bytes, file: str) -> tuple[str, Encoding]:
    mark, codec = _sniff(raw)
    body = raw[len(mark) :]
    try:
        text = body.decode(codec)
    except UnicodeDecodeError as error:
        line = body[: error.start].decode(codec).count("\n") + 1
        raise Invalid.of([Problem(file, line, _advice(body, codec, error.start))]) from None
    encoding = Encoding(codec=codec, mark=mark, bare_returns="\r" in text and "\n" not in text)
    return text.replace("\r", "\n") if encoding.bare_returns else text, encoding


def _sniff(raw: bytes) -> tuple[bytes, str]:
    for mark, codec in _MARKS:
        if raw.startswith(mark):
            return mark, codec
    # Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
    even, odd = raw[:200:2].count(0), raw[1:200:2].count(0)
    if abs(even - odd) * 10 > len(raw[:200]) and len(raw) % 2 == 0:
        return b"", "utf-16-le" if odd > even else "utf-16-be"
    return b"", "utf-8"


def _advice(body: bytes, codec: str, position: int) -> str:
    if codec != "utf-8":
        return f"the file's {codec[:6].upper()} text is damaged here; save it again as UTF-8"
    if b"\0" in body:
        return "this is not a text file; save it as plain text in UTF-8"
    likely = CODE_PAGES[likely_code_page(body[position : position + 4000])]
    return f"this line is not UTF-8 and looks like {likely}; save the file again as UTF-8"


def likely_code_page(sample: bytes) -> str:
    """Russian words are runs of high bytes; Western accents stand alone among ASCII letters."""
    high = [byte > 0x7F for byte in sample]
    paired = sum(left and right for left, right in pairwise(high))
    if paired * 2 < sum(high):
        return "cp1252"

    def common_letters(codec: str) -> int:
        return sum(map(sample.decode(codec, "replace").count, "оеаинтсрвлк"))

    return max(_CYRILLIC, key=common_letters)
