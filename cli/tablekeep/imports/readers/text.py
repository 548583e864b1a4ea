"""From a file's bytes to its text."""

import codecs

from tablekeep.core.errors import Invalid, Usage
from tablekeep.imports.source import Source
from tablekeep.store.yaml.encoding import CODE_PAGES, decode, likely_code_page


def text_of(source: Source, raw: bytes, encoding: str | None) -> str:
    text = _as(source, raw, encoding) if encoding else _decoded(source, raw)
    if "\0" in text:
        source.fail(1, "this is not a text file; save it as CSV, Markdown or JSON")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(source: Source, raw: bytes) -> str:
    try:
        return decode(raw, source.label)[0]
    except Invalid as invalid:
        is_wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if b"\0" in raw and not is_wide:
            return "\0"
        # Valid UTF-8 beside a bad byte is damage, which a code page would turn into nonsense.
        if is_wide or _has_utf8(raw):
            source.fail(invalid.problems[0].line, "the text is damaged here; save it as UTF-8")
    start = next(index for index, byte in enumerate(raw) if byte > 0x7F)
    codec = likely_code_page(raw[start:])
    source.remark(
        raw.count(b"\n", 0, start) + 1,
        f"read as {CODE_PAGES[codec]}; if that is wrong, give --encoding",
    )
    return _as(source, raw, codec)


def _as(source: Source, raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding).encode().decode()
    except LookupError:
        hint = "Try utf-8, utf-16, windows-1251 or windows-1252."
        raise Usage(f"There is no encoding called {encoding}.", hint) from None
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        source.fail(line, f"this is not {encoding}; name the right one with --encoding")


def _has_utf8(raw: bytes) -> bool:
    """Whether most of what is not ASCII reads as UTF-8, which a code page's text never does."""
    wide = [character for character in raw.decode(errors="replace") if not character.isascii()]
    return 2 * wide.count("\ufffd") <= len(wide)
