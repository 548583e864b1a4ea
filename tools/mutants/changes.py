"""The faults that can be put into a function, and source code that holds each behind a switch."""

import ast
import copy
from collections.abc import Iterator, Mapping
from typing import NamedTuple

# How a mutant is wired in, where ON asks its switch. The survey learns from ON which tests could
# notice a mutant, so where it can, a template asks only when the answer would change the result.
_EITHER = "NEW if ON else OLD"
_ALWAYS = "OLD or ON"
_NEVER = "OLD and not ON"
_DROPPED = "if not ON: OLD"
_AT_BOUNDARY = "(lambda a, b: a {new} b if a == b and ON else a {old} b)(LEFT, RIGHT)"

_BOUNDARIES = {ast.Lt: ("<", "<="), ast.LtE: ("<=", "<"), ast.Gt: (">", ">="), ast.GtE: (">=", ">")}
_COMPARISONS = [(ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn)]
_OPPOSITES: dict[type, type] = {
    one: other
    for pair in (*_COMPARISONS, (ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.And, ast.Or))
    for one, other in (pair, pair[::-1])
}
_OPPOSITE_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Change(NamedTuple):
    old: ast.expr | ast.stmt
    new: ast.expr | ast.stmt
    template: str = _EITHER

    def __str__(self) -> str:
        return f"{ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"


def changes(node: ast.AST, *, in_function: bool = False) -> Iterator[Change]:
    """Every change to the bodies of functions. Constants and defaults outside them are data."""
    if in_function:
        yield from _forced_conditions(node)
        if isinstance(node, ast.stmt):
            yield from _statement_changes(node)
        elif isinstance(node, ast.expr):
            yield from _operator_changes(node)
            yield from (Change(node, new) for new in _replacements(node))
    is_function = isinstance(node, ast.FunctionDef)
    for child in node.body if isinstance(node, ast.FunctionDef) else _running_parts(node):
        yield from changes(child, in_function=in_function or is_function)


def _running_parts(node: ast.AST) -> list[ast.AST]:
    match node:
        case ast.AnnAssign(value=value):
            return [value] if value else []
        case ast.Assert() | ast.pattern():
            return []
    return list(ast.iter_child_nodes(node))


def _forced_conditions(node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.If(test=test) | ast.IfExp(test=test):
            conditions = [test]
        case ast.comprehension(ifs=conditions):
            pass
        case _:
            return
    for condition in conditions:
        yield Change(condition, ast.Constant(True), _ALWAYS)
        yield Change(condition, ast.Constant(False), _NEVER)


def _statement_changes(node: ast.stmt) -> Iterator[Change]:
    # A dropped assignment to a local name is left out: it is only a NameError on the next line.
    match node:
        case (
            ast.Expr(value=ast.Call())
            | ast.Assign(targets=[ast.Attribute() | ast.Subscript()])
            | ast.AugAssign()
            | ast.Delete()
        ):
            yield Change(node, ast.Pass(), _DROPPED)


def _operator_changes(node: ast.expr) -> Iterator[Change]:
    match node:
        case ast.Compare(left, [op], [right]) if type(op) in _BOUNDARIES:
            old, new = _BOUNDARIES[type(op)]
            moved = _parse(f"LEFT {new} RIGHT", {"LEFT": left, "RIGHT": right})
            yield Change(node, moved, _AT_BOUNDARY.format(old=old, new=new))
        case ast.Compare(left, [op], right) if type(op) in _OPPOSITES:
            yield Change(node, ast.Compare(left, [_OPPOSITES[type(op)]()], right))
        case ast.BinOp(left, op, right) if type(op) in _OPPOSITES:
            yield Change(node, ast.BinOp(left, _OPPOSITES[type(op)](), right))
        case ast.BoolOp(op, values):
            yield Change(node, ast.BoolOp(_OPPOSITES[type(op)](), values))


def _replacements(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.Constant(bool(value)):
            return [ast.Constant(not value)]
        case ast.Constant(int(value)):
            return [ast.Constant(value + 1)]
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            return [operand]
        case ast.BinOp(left, ast.Add(), right):
            return [left, right]
        case ast.BinOp(left, ast.Sub() | ast.Mult()):
            return [left]
        case ast.BoolOp(op, values):
            rests = (values[:at] + values[at + 1 :] for at in range(len(values)))
            return [ast.BoolOp(op, rest) if rest[1:] else rest[0] for rest in rests]
        case ast.IfExp(test, body, orelse):
            return [ast.IfExp(test, orelse, body)]
        case ast.Call(ast.Name(name), args, keywords) if name in _OPPOSITE_CALLS:
            unclamped = [arg for arg in args if args[1:] and not isinstance(arg, ast.Starred)]
            return [ast.Call(ast.Name(_OPPOSITE_CALLS[name]), args, keywords), *unclamped]
    return []


def with_switches(module: ast.Module, numbered: Mapping[int, Change]) -> str:
    """The source of `module`, where each change takes effect while its number is switched on."""
    # The new nodes share children with the old, which are about to be rewritten in place.
    apart = {n: change._replace(new=copy.deepcopy(change.new)) for n, change in numbered.items()}
    _Wiring(apart).visit(module)
    after_docstring = int(ast.get_docstring(module) is not None)
    module.body.insert(after_docstring, *ast.parse("from tablekeep.switch import is_on").body)
    return ast.unparse(module)


class _Wiring(ast.NodeTransformer):
    def __init__(self, numbered: Mapping[int, Change]) -> None:
        self._numbered = numbered

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        here = [(n, change) for n, change in self._numbered.items() if change.old is node]
        # A boundary takes the comparison apart, so it must be the innermost.
        for number, change in sorted(here, key=lambda each: "OLD" in each[1].template):
            parts = {"ON": _parse(f"is_on({number})", {}), "OLD": node, "NEW": change.new}
            if isinstance(node, ast.Compare):
                parts |= {"LEFT": node.left, "RIGHT": node.comparators[0]}
            node = _parse(change.template, parts)
        return node


def _parse(template: str, parts: Mapping[str, ast.AST]) -> ast.expr | ast.stmt:
    """One expression or statement, with `parts` in place of the names that stand for them."""

    class Filling(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            return parts.get(node.id, node)

        def visit_Expr(self, node: ast.Expr) -> ast.AST:
            filled: ast.AST = self.visit(node.value)
            return filled

    filled: ast.expr | ast.stmt = Filling().visit(ast.parse(template).body[0])
    return filled
