"""Random data, random edits of it, and the many ways that people lay it out."""

import json
import random

from ruamel.yaml import YAML

KEYS = ["name", "stress", "gear", "draw", "a b", "1-2", "имя", "x-y", "hex", "k:v", "q#r"]
WORDS = ["rope", "ace", "two of cups", "Стрелок", "1d6+2", "it's", "a-b", "x"]
AWKWARD = [
    *["", " ", "no", "007", "1.10", "null", "~", "true", "2024-01-01", "1:30", "1_000", "-", "-x"],
    *["Hit: 2", "a # b", "*bold*", "[x]", "a, b", "{", 'say "hi"', "back\\slash", "tab\there"],
    *["one\ntwo", "one\ntwo\n", "one\n\n  two\n", "end\n\n", " lead\nx", "x\n", "\x1b[0m", "🎲"],
    *["---", "... x", "? x", "a:", "<<", "=", "%x", "@x", "a\r\nb", "\u2028", "\x85", "# x\n# y"],
]


def by_ruamel(text):
    return YAML(typ="safe", pure=True).load(text)


def scalar(rng):
    pool = rng.choice([WORDS, WORDS, range(-2, 12), AWKWARD, [None, True, False, 2.5, 1e22]])
    return rng.choice(pool)


def value(rng, depth=3):
    kind = rng.random() if depth else 1
    if kind < 0.25:
        return mapping(rng, depth, least=0)
    if kind < 0.5:
        return [value(rng, depth - 1) for _ in range(rng.randint(0, 4))]
    return scalar(rng)


def mapping(rng, depth=3, least=1):
    return {key: value(rng, depth - 1) for key in rng.sample(KEYS, rng.randint(least, 4))}


def edited(rng, data):
    """`data` with one value changed, added, removed or moved."""
    if not isinstance(data, list | dict) or rng.random() < 0.08:
        return value(rng, 2)
    entries = list(data.items() if isinstance(data, dict) else enumerate(data))
    place, action = rng.randrange(len(entries) or 1), rng.random()
    if entries and action < 0.55:
        entries[place] = entries[place][0], edited(rng, entries[place][1])
    elif entries and action < 0.8:
        taken = entries.pop(place)
        if isinstance(data, list) and action < 0.68:
            entries.insert(rng.randint(0, len(entries)), taken)
    else:
        entries.insert(rng.randint(0, len(entries)), (f"new{rng.getrandbits(30)}", value(rng, 2)))
    return dict(entries) if isinstance(data, dict) else [item for _, item in entries]


class Scribe:
    """Writes data as a person might. `exotic` adds what only the full reader knows."""

    def __init__(self, rng: random.Random, exotic=False):
        self.rng = rng
        self.exotic = exotic
        self.anchors = []
        self.count = 0

    def chance(self, odds):
        return self.rng.random() < odds

    def file(self, data):
        top = self.rng.choice(["", "", "# top\n", "---\n", "# top\n\n--- # start\n"])
        lines = self.block(data, self.rng.choice([0, 0, 0, 2]))
        text = top + "\n".join(lines) + self.rng.choice(["\n", "\n", "\n\n# end\n", ""])
        return text.replace("\n", "\r\n") if self.chance(0.25) else text

    def comment(self):
        self.count += 1
        return " " * self.rng.choice([1, 2, 5]) + f"# c{self.count}" if self.chance(0.3) else ""

    def block(self, data, column):
        lines = []
        for key, item in data.items() if isinstance(data, dict) else ((None, i) for i in data):
            if self.chance(0.15):
                lines.append(self.comment().strip())
            head = " " * column + ("-" if key is None else self.scalar(key) + ":")
            lines += self.entry(head, item, column, key is None)
        return lines

    def entry(self, head, data, column, in_list):
        head, alias = self.marked(head, data)
        if alias:
            return [head + self.comment()]
        if isinstance(data, list | dict) and data and self.chance(0.7):
            return self.nested(head, data, column, in_list)
        if data in ("one\ntwo", "one\ntwo\n", "one\n\n  two\n", "rope") and self.chance(0.7):
            style = (">" if data == "rope" else "|") + ("" if data[-1] == "\n" else "-")
            body = [line and " " * (column + 3) + line for line in data.splitlines()]
            return [f"{head} {style}{self.comment()}", *body, *([""] if data[-1] == "\n" else [])]
        if data is None and self.chance(0.6):
            return [head + self.comment()]
        if self.exotic and self.chance(0.08):
            return [head + self.comment(), " " * (column + 2) + self.flow(data, column)]
        space = " " * self.rng.choice([1, 1, 1, 3])
        return [head + space + self.flow(data, column) + self.comment()]

    def marked(self, head, data):
        """`head` with an anchor or with an alias of an equal value, now and then."""
        if self.exotic and self.chance(0.5):
            if repr(data) in self.anchors:
                return f"{head} *a{self.anchors.index(repr(data))}", True
            self.anchors.append(repr(data))
            return f"{head} &a{len(self.anchors) - 1}", False
        return head, False

    def nested(self, head, data, column, in_list):
        if head.endswith("-") and self.chance(0.7):
            inner = column + self.rng.choice([2, 2, 4])
            lines = self.block(data, inner)
            while not lines[0].startswith(" "):
                del lines[0]
            return [head.ljust(inner) + lines[0][inner:], *lines[1:]]
        flush = [0] if isinstance(data, list) and not in_list else []
        inner = column + self.rng.choice([1, 2, 2, 4, *flush])
        return [head + self.comment(), *self.block(data, inner)]

    def flow(self, data, column):
        if not isinstance(data, list | dict):
            return self.scalar(data)
        if isinstance(data, dict):
            parts = [f"{self.scalar(k)}: {self.flow(v, column)}" for k, v in data.items()]
        else:
            parts = [self.flow(item, column) for item in data]
        opening, closing = "{}" if isinstance(data, dict) else "[]"
        margin = "\n" + " " * (column + 2)
        if parts and self.chance(0.15):
            lines = "".join(f"{margin}{part},{self.comment()}" for part in parts)
            return opening + lines + margin + closing
        pad = self.rng.choice(["", "", " "])
        comma = self.rng.choice([", ", ", ", ",", " , ", "," + margin])
        return opening + pad + comma.join(parts) + pad + closing

    def scalar(self, data):
        if not isinstance(data, str):
            return f"{data:+}" if type(data) is int and self.chance(0.2) else json.dumps(data)
        if data in WORDS + KEYS and self.chance(0.8):
            return data
        if data.isprintable() and self.chance(0.5):
            return "'" + data.replace("'", "''") + "'"
        return json.dumps(data, ensure_ascii=not data.isprintable())
