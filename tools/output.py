"""The schema of everything that `--json` prints."""

from inspect import isabstract

from tablekeep.core.errors import Error
from tablekeep.core.events import Event
from tablekeep.games import WINGS
from tablekeep.store.disk.resources import Schema
from tablekeep.views.report import Happened, Report
from tablekeep.views.story import event_kinds
from tools.describe import Describer
from tools.schemas import DRAFT


def descendants(base: type) -> list[type]:
    found: list[type] = base.__subclasses__()
    for kind in found:
        found += kind.__subclasses__()
    ours = {kind for kind in found if kind.__module__.startswith("tablekeep.")}
    return sorted(ours, key=lambda kind: (kind.__module__, kind.__name__))


def every_event() -> list[type[Event]]:
    packages = [f"tablekeep.{name}" for name in ("core", "store", "imports", *WINGS)]
    events = [kind for package in packages for kind in event_kinds(package)]
    return sorted(events, key=lambda kind: (kind.tag, kind.__module__))


def output_schema() -> Schema:
    event_kinds("tablekeep")  # loading every module declares every report
    describer = Describer("output")
    by_tag: dict[str, list[Schema]] = {}
    for kind in every_event():
        by_tag.setdefault(kind.tag, []).append(describer.reference(kind))
    reports = [describer.reference(kind) for kind in descendants(Report) if not isabstract(kind)]
    describer.reference(Event)
    describer.definitions["Event"] = _event(by_tag)
    return {
        "$schema": DRAFT,
        "description": "What a command prints with --json. Later releases may add to it.",
        "type": "object",
        "properties": {
            "ok": {"description": "Whether the command was done.", "type": "boolean"},
            "warning": {"description": "Why the answer may be wrong.", "type": "string"},
        },
        "required": ["ok"],
        "if": {"properties": {"ok": {"description": "It was done.", "const": True}}},
        "then": {
            "if": {"required": ["events"]},
            "then": describer.reference(Happened),
            "anyOf": reports,
        },
        "else": _failure(),
        "definitions": describer.definitions,
    }


def _event(by_tag: dict[str, list[Schema]]) -> Schema:
    about = "What kind of event it is."
    return {
        "description": "Something that happened. Pass over a type that you do not know.",
        "type": "object",
        "properties": {"type": {"description": about, "type": "string"}},
        "required": ["type"],
        "allOf": [
            {
                "if": {"properties": {"type": {"description": about, "const": tag}}},
                "then": kinds[0] if len(kinds) == 1 else {"anyOf": kinds},
            }
            for tag, kinds in by_tag.items()
        ],
    }


def _failure() -> Schema:
    codes = sorted(kind.code for kind in descendants(Error) if issubclass(kind, Error))
    problem = _object(
        file={"description": "The file.", "type": "string"},
        line={"description": "The line, from 1.", "type": "integer"},
        message={"description": "What is wrong there.", "type": "string"},
    )
    error = _object(
        code={"description": "What kind of failure it is.", "enum": list(dict.fromkeys(codes))},
        message={"description": "The cause.", "type": "string"},
        hint={"description": "The next step.", "type": "string"},
        problems={"description": "The lines at fault.", "type": "array", "items": problem},
    )
    return _object(error={"description": "Why it failed.", **error})


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}
