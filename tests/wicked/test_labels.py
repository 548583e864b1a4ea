import ast
from pathlib import Path
from string import Formatter

import tablekeep.wicked
from tablekeep.wicked.views.labels import TEMPLATES


def labels():
    """Each key that the code spells out in a `Why(...)`, with the values that it is given."""
    for path in Path(tablekeep.wicked.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Why":
                key, values = node.args[0], {keyword.arg for keyword in node.keywords}
                keys = (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,)
                yield from ((each.value, values) for each in keys if isinstance(each, ast.Constant))


def test_every_label_has_words_and_the_values_that_they_need():
    found = list(labels())
    assert len(found) > 50
    for key, values in found:
        assert {name for _, name, *_ in Formatter().parse(TEMPLATES[key]) if name} <= values, key
