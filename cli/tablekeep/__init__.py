"""Command-line tools for tabletop games. The Python modules are internal."""

__version__ = "1.1.0"
