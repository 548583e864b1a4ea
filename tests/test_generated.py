import json

from jsonschema import Draft7Validator

from tools.generate import files
from tools.schemas import FOLDER


def test_the_schemas_and_reference_pages_follow_the_code():
    stale = [path.name for path, text in files() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run `make generate`"


def _fields(schema):
    if isinstance(schema, dict):
        for key, inner in schema.items():
            if key == "properties":
                yield from inner.items()
            yield from _fields(list(inner.values()) if key == "properties" else inner)
    elif isinstance(schema, list):
        for inner in schema:
            yield from _fields(inner)


def test_every_schema_is_draft_7_with_a_description_on_every_field():
    for path in FOLDER.iterdir():
        schema = json.loads(path.read_text(encoding="utf-8"))
        Draft7Validator.check_schema(schema)
        assert [name for name, field in _fields(schema) if not field.get("description")] == []
