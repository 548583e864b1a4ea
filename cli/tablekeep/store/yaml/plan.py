"""Which entries a collection keeps, gains and loses, and whether its aliases still hold."""

from tablekeep.core.data import ABSENT, Data
from tablekeep.store.yaml.align import align, same
from tablekeep.store.yaml.layout import as_written
from tablekeep.store.yaml.nodes import ALIAS, Node


class Step:
    """An entry of the edited collection. `source` is its old position, unless it is new."""

    def __init__(
        self, source: int | None, key: str | None, value: Data, moved: bool = False
    ) -> None:
        self.source = source
        self.key = key
        self.value = value
        self.moved = moved


class Planner:
    """Follows an edit from the top of the file down, noting what each anchor now holds."""

    def __init__(self, has_aliases: bool) -> None:
        self.has_aliases = has_aliases
        self.anchors: dict[str, Data] = {}

    def can_keep(self, node: Node, value: Data) -> bool:
        """Whether the text of `node` means `value` as it stands. Notes its anchors."""
        if node.anchor:
            self.anchors[node.anchor] = value
        if node.style == ALIAS:
            return same(self.anchors.get(node.text, ABSENT), value)
        if not same(node.data, value):
            return False
        return not self.has_aliases or all(self.can_keep(item, item.data) for item in node.items)

    def steps(self, node: Node, value: Data) -> list[Step]:
        if isinstance(value, dict):
            return self._mapping(node, value)
        sources, moved = align(node.data, value)
        pairs = zip(sources, value, strict=True)
        return [Step(source, None, item, source in moved) for source, item in pairs]

    def _mapping(self, node: Node, value: dict[str, Data]) -> list[Step]:
        own = {item.key: index for index, item in enumerate(node.items) if not item.merges}
        kept = {own[key]: Step(own[key], key, value[key]) for key in own if key in value}
        inherited: dict[str, Data] = {}
        previous = -1
        for index, item in enumerate(node.items):
            if item.merges and (sources := self._merged(item, value)):
                merged = sources if isinstance(item.data, list) else sources[0]
                kept[index] = Step(index, item.key, merged)
                inherited = {key: s[key] for s in reversed(sources) for key in s}
                previous = index
        members = node.members()
        added: dict[int, list[Step]] = {}
        for key, member in value.items():
            if key in own:
                previous = own[key]
            elif not same(inherited.get(key, ABSENT), member):
                added.setdefault(previous, []).append(
                    Step(None, key, as_written(members.get(key), member))
                )
        steps = added.get(-1, [])
        for index in sorted(kept):
            steps += [kept[index], *added.get(index, ())]
        return steps

    def _merged(self, item: Node, value: dict[str, Data]) -> list[Data]:
        """The mappings that a `<<` now brings, or none if they bring a key that is unwanted."""
        entries = item.items if item.style != ALIAS and isinstance(item.data, list) else [item]
        sources = [self.anchors.get(e.text) if e.style == ALIAS else e.data for e in entries]
        if item.style == ALIAS and isinstance(item.data, list):
            sources = sources[0] if isinstance(sources[0], list) else []
        fits = all(isinstance(source, dict) and source.keys() <= value.keys() for source in sources)
        return sources if fits else []
