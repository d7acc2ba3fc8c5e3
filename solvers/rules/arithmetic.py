"""TomTom's cages. Every operation is linear in how often each number occurs: products by their prime factors."""

from collections.abc import Mapping, Sequence

from solvers.model import FALSE, TRUE, Lit, Model
from solvers.rules.latin import related

Cage = Sequence[Mapping[int, Lit]]


def usable(numbers: Sequence[int], cells: int, operations: str, value: int) -> list[int]:
    """The numbers that a cage of so many `cells` may hold, as far as that is quickly seen."""
    if cells == 1:
        return [value]
    if cells == 2:
        return sorted({a for a, _ in _pairs(numbers, operations, value)})
    if operations == "x" and value:
        return [number for number in numbers if number and value % number == 0]
    return list(numbers)


def cage(model: Model, cells: Cage, operations: str, value: int) -> None:
    """One of `operations` gives `value`. Subtraction and division start from the largest number."""
    if len(cells) == 1:
        model.require_any([cells[0].get(value, FALSE)])
    elif len(cells) == 2:
        pairs = _pairs(list({*cells[0], *cells[1]}), operations, value)
        related(model, cells[0], cells[1], lambda a, b: (a, b) in pairs)
    else:
        _large_cage(model, cells, operations, value)


def _pairs(numbers: Sequence[int], operations: str, value: int) -> set[tuple[int, int]]:
    found = {(a, b) for op in operations for a in numbers for b in numbers if a >= b and _gives(a, op, b, value)}
    return found | {(b, a) for a, b in found}


def _gives(larger: int, operation: str, smaller: int, value: int) -> bool:
    if operation == "/":
        return smaller > 0 and larger == value * smaller
    return value == {"+": larger + smaller, "-": larger - smaller, "x": larger * smaller}[operation]


def _large_cage(model: Model, cells: Cage, operations: str, value: int) -> None:
    terms = [(literal, number) for options in cells for number, literal in options.items()]
    numbers = sorted({number for _, number in terms})
    ways = [(op, 0) for op in operations if op in "+x"] + [(op, n) for op in operations if op in "-/" for n in numbers]
    chosen = model.flags(ways) if len(ways) > 1 else dict.fromkeys(ways, TRUE)
    model.require_any(chosen.values())
    for (operation, largest), applies in chosen.items():
        if operation in "-/":
            model.require_any([~applies, *(literal for literal, number in terms if number == largest)])
            model.implies(applies, [~literal for literal, number in terms if number > largest])
        if operation in "+-":
            total = value if operation == "+" else 2 * largest - value
            model.linear(terms, total, total, when=applies)
        elif operation == "x":
            _product(model, terms, value, applies)
        elif value and largest and largest % value == 0:
            _product(model, terms, largest * largest // value, applies)
        else:
            model.fix(applies, False)


def _product(model: Model, terms: Sequence[tuple[Lit, int]], value: int, when: Lit) -> None:
    if value == 0:
        model.require_any([~when, *(literal for literal, number in terms if number == 0)])
        return
    model.implies(when, [~literal for literal, number in terms if number == 0 or value % number])
    divisors = [(literal, number) for literal, number in terms if number and value % number == 0]
    rest = value
    # Smaller factors are divided out first, so each factor that is left to divide the rest is a prime.
    for factor in range(2, max((number for _, number in divisors), default=0) + 1):
        if power := _exponent(rest, factor):
            rest //= factor**power
            model.linear(
                [(literal, _exponent(n, factor)) for literal, n in divisors if n % factor == 0], power, power, when
            )
    if rest != 1:
        model.fix(when, False)


def _exponent(number: int, factor: int) -> int:
    return 0 if number % factor else 1 + _exponent(number // factor, factor)
