"""A game's vocabulary. Each word is declared once, with its type, its meaning and an example.

A word that does something is a function, and its signature is the declaration:

    @ZONE.verb("{heal: 1d6}")
    def heal(firing: ZoneFiring, who: Seat | Fight, amount: Amount) -> list[Event]:
        '''Regain this much health.'''

The second parameter says what it can act on, and the third what a pack writes after it.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from tablekeep.core.codec import decoder
from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.core.game import Game, load
from tablekeep.core.record import Record
from tablekeep.core.world import World

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

Role: TypeAlias = Literal[
    "moment", "period", "target", "condition", "count", "cost", "verb", "modifier"
]
ROLES: tuple[Role, ...] = get_args(Role)


class Among(NamedTuple):
    """Marks text as one of the game's words in a role, or one of some `others`."""

    role: Role
    others: tuple[str, ...] = ()
    open: bool = False
    """Whether a pack's own ids may stand there too."""


class Word(Record):
    """One word of the language. Most of these fields are for only some roles."""

    role: Role
    name: str
    doc: str
    example: str
    """A whole effect that uses it, as YAML."""
    hint: Any = None
    """The type of what is written after it."""
    function: Any = None
    on: frozenset[str] = frozenset()
    """The sorts of bearer that it makes sense for. Empty for all."""
    needs: str = ""
    """A fact that the moment must have, such as an `amount`."""
    check: Callable[[Any, World], str] | None = None
    """Says what is wrong with a value that has the right type."""
    doubt: Callable[[Any], str] | None = None
    """Says why a value that release 1.0 accepted is unlikely to do what was meant."""
    facts: tuple[str, ...] = ()
    """What a moment tells its effects."""
    reads: tuple[str, ...] = ()
    """The modifiers that change what is happening at a moment."""
    common: bool = False
    """Whether a moment comes to everyone alike, and so is nobody's in particular."""
    still: Any = None
    """Whether a moment is yet to be averted: a function of whom it came to."""
    one: bool = False
    """Whether a target is one of those found, whom the player picks."""
    finds: Mapping[str, str] | str = ""
    """The sorts of bearer that a target finds, or those for each sort that may be asking."""
    options: Any = None
    """The answers that a verb waits for: a function with the verb's own parameters."""
    private: bool = False
    """Whether those answers are for the eyes of the one who chooses alone."""
    causes: tuple[str, ...] = ()
    """The moments that a verb is sure to bring to its target."""
    always: bool = False
    """Whether a modifier is read from its holder's own cards alone, and is never invoked."""
    affords: Any = None
    """Whether a cost can be paid: a function with the cost's own parameters."""

    @cached_property
    def read(self) -> Callable[[Data], Any]:
        return decoder(self.hint)

    @cached_property
    def is_amount(self) -> bool:
        return Expr in get_args(self.hint)

    def suits(self, sort: str) -> bool:
        return not self.on or sort in self.on


class Modifier(Word, Generic[T]):
    """A word that holds while its card is in force. Rules read it as `effect.get(ATTACK)`."""


class Vocabulary:
    """Words by role and name. `modules` declare them, and load when a word is first wanted."""

    def __init__(self, modules: Mapping[Role, Sequence[str]]) -> None:
        self._modules = modules
        self._words: dict[Role, dict[str, Word]] = {role: {} for role in ROLES}

    def find(self, role: Role, name: str) -> Word | None:
        words = self._words[role]
        for module in () if name in words else self._modules.get(role, ()):
            import_module(module)
            if name in words:
                break
        return words.get(name)

    def all(self, role: Role) -> dict[str, Word]:
        """In the order of their modules, whichever happened to load first."""
        modules = list(self._modules.get(role, ()))
        for module in modules:
            import_module(module)

        def place(word: Word) -> int:
            home = getattr(word.function, "__module__", "")
            return modules.index(home) if home in modules else 0

        return {word.name: word for word in sorted(self._words[role].values(), key=place)}

    def add(self, role: Role, name: str, doc: str, example: str, **traits: Any) -> None:
        """Declare a word that is no function: a period, or a moment that a rule announces."""
        self._words[role][name] = Word(role=role, name=name, doc=doc, example=example, **traits)

    def modifier(
        self, name: str, hint: Any, doc: str, example: str, **traits: Any
    ) -> Modifier[Any]:
        word = Modifier[Any](
            role="modifier", name=name, hint=hint, doc=doc, example=example, **traits
        )
        self._words["modifier"][name] = word
        return word

    def _declare(self, role: Role, example: str, **traits: Any) -> Callable[[F], F]:
        def declare(function: F) -> F:
            hints = [hint for key, hint in function.__annotations__.items() if key != "return"]
            name = function.__name__.removeprefix(f"{role}_").rstrip("_")
            if role == "moment":  # its second parameter is the events that announce it
                said = {"hint": hints[1]}
            else:
                sorts = frozenset(kind.sort for kind in get_args(hints[1]) or (hints[1],))
                said = {"on": sorts - {""}, "hint": hints[2] if hints[2:] else None}
            name = name.replace("_", "-") if role in ("moment", "target") else name
            doc = " ".join((function.__doc__ or "").split())
            self.add(role, name, doc, example, function=function, **said | traits)
            return function

        return declare

    def moment(self, example: str, **traits: Any) -> Callable[[F], F]:
        return self._declare("moment", example, **traits)

    def target(self, example: str, **traits: Any) -> Callable[[F], F]:
        return self._declare("target", example, **traits)

    def condition(self, example: str, **traits: Any) -> Callable[[F], F]:
        return self._declare("condition", example, **traits)

    def count(self, example: str, **traits: Any) -> Callable[[F], F]:
        return self._declare("count", example, **traits)

    def cost(self, example: str, **traits: Any) -> Callable[[F], F]:
        return self._declare("cost", example, **traits)

    def verb(self, example: str, **traits: Any) -> Callable[[F], F]:
        return self._declare("verb", example, **traits)


COMMON = Vocabulary(
    dict.fromkeys(
        ("target", "condition", "count", "cost", "verb"), ("tablekeep.core.effects.common",)
    )
)
"""The words that every game has."""


class Language(Vocabulary):
    """One game's words, besides the common ones, and its habits."""

    def __init__(
        self,
        package: str,
        modules: Mapping[Role, Sequence[str]],
        *,
        usual_period: str,
        turn: str,
        shorthand: Callable[[Data], list[Data]],
        short_keys: str = "",
        invokes: bool = False,
    ) -> None:
        """`modules` are inside the `rules.effects` of the game's `package`.

        `uses` last for the `usual_period` unless they say, and `lasts: 3` counts what `turn` names.
        `shorthand` rewrites one effect of a card in the general form, and `short_keys` is where the
        type and meaning of each key that it rewrites are. With `invokes`, an effect that has no
        trigger but has `may`, `cost` or `uses` waits for its owner to invoke it.
        """
        home = f"{package}.rules.effects"
        super().__init__({role: [f"{home}.{m}" for m in names] for role, names in modules.items()})
        self._found: dict[tuple[Role, str], Word | None] = {}
        self.package = package
        self.usual_period = usual_period
        self.turn = turn
        self.shorthand = shorthand
        self.short_keys = short_keys and f"{home}.{short_keys}"
        self.invokes = invokes
        self.modifiers = self._words["modifier"]

    @cached_property
    def game(self) -> Game:
        game: Game = load(f"{self.package}:GAME")
        return game

    def find(self, role: Role, name: str) -> Word | None:
        if (role, name) not in self._found:  # looking may mean asking for every module again
            self._found[role, name] = super().find(role, name) or COMMON.find(role, name)
        return self._found[role, name]

    def all(self, role: Role) -> dict[str, Word]:
        own = super().all(role)
        return own | {name: word for name, word in COMMON.all(role).items() if name not in own}

    def word(self, role: Role, name: str) -> Word:
        word = self._words[role].get(name) or self.find(role, name)
        assert word, f"check lets no unknown {role} through: {name}"
        return word
