"""A typed list of settings to try, such as "0.01, 0.03, …, 30"."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, takewhile
from typing import Any

from pydantic import AfterValidator

from explorer.scene.fields import limit_text

MAX_VALUES = 20
DOTS = "…"
DIGITS = 12  # that a value keeps, so that 0.1 + 0.2 is 0.3

_DOTS = re.compile(r"\.{3,}|[…⋯]")
_SEPARATORS = re.compile(r"[\s,;{}\[\]()]+")
_ITEMS = re.compile(r"(?:[^\s,;{}\[\]()]|(?<=\d),(?=\d))+")  # as parted by all but a comma between digits
_LIST_COMMA = re.compile(r",(?!\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_INFINITY = re.compile(r"\+?(inf(inity)?|∞)", re.IGNORECASE)

Rule = Callable[[Sequence[float]], Iterator[float]]  # from a list's first values, all of them


def read_list(
    text: str,
    low: float = 0,
    high: float = math.inf,
    *,
    whole: bool = False,
    infinite: bool = True,
    strict: bool = True,
) -> list[float]:
    """The values, rising, each once. Raises ValueError, in words that can follow the list's name.

    Unless it is `strict`, every comma parts two values, and any rule that fits may continue them.
    """
    text = _DOTS.sub(DOTS, text)
    if strict and not whole:
        text = _with_decimal_points(text)
    words = [word for word in _SEPARATORS.split(text.replace(DOTS, f" {DOTS} ")) if word]
    if words.count(DOTS) > 1:
        raise ValueError(f"can have “{DOTS}” only once")
    values = [
        math.inf if infinite and _INFINITY.fullmatch(word) else _number(word, low, high)
        for word in words
        if word != DOTS
    ]
    if DOTS in words:
        at = words.index(DOTS)
        if at < 2 or at == len(values) or math.inf in values[: at + 1]:
            raise ValueError(f"needs two numbers before “{DOTS}” and one after, as in 1, 2, {DOTS}, 8")
        # Counts usually go in equal steps, and scales in equal ratios.
        rules = (_steps, _ratios, _decades) if whole else (_ratios, _steps, _decades)
        values += _continued(values[:at], values[at], rules, strict)
    if whole and (part := next((value for value in values if value % 1), None)):
        raise ValueError(f"can hold only whole numbers, not {part:g}")
    if len(set(values)) > MAX_VALUES:
        raise ValueError(f"can hold at most {MAX_VALUES} values")
    return sorted(set(map(int, values) if whole else values))


def checked(low: float, high: float, *, whole: bool = False, infinite: bool = False) -> Any:
    """The check of a Scene's field that holds such a list, as it was typed."""

    def readable(text: str) -> str:
        read_list(text, low, high, whole=whole, infinite=infinite)
        return text

    return AfterValidator(readable)


def _with_decimal_points(text: str) -> str:
    """A comma between digits is a decimal mark where spaces or semicolons part the values: 1,5; 2,5."""
    items = _ITEMS.findall(text)
    with_comma = [item for item in items if "," in item]
    if "." in text or any(item.count(",") > 1 for item in items) or not re.search(r"[\s;]", text.strip()):
        return text
    for item in with_comma:
        if _LIST_COMMA.search(text) or _THOUSANDS.fullmatch(item):
            raise ValueError(
                f"has “{item[:20]}”, whose comma can be read in more than one way. "
                "Write numbers as 1.5 or 1500, with a space between them"
            )
    return _ITEMS.sub(lambda item: item[0].replace(",", "."), text)


def _number(word: str, low: float, high: float) -> float:
    """Also a power, such as 2^-5."""
    base, power, exponent = word.replace("−", "-").partition("^")
    try:
        value = _rounded(math.pow(float(base), float(exponent) if power else 1))
    except (ValueError, OverflowError):
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"has “{word[:20]}”, which is not a number such as 0.03, 1e-3 or 2^5")
    if not low <= value <= high:
        limits = "above 0" if value <= 0 else f"from {limit_text(low)} to {limit_text(high)}"
        raise ValueError(f"can hold only numbers {limits}, not {word[:20]}")
    return value


def _rounded(value: float) -> float:
    return float(f"{value:.{DIGITS}g}")


def _continued(first: Sequence[float], last: float, rules: Sequence[Rule], strict: bool) -> list[float]:
    """By the first rule that gives the `first` values and then meets `last`."""
    low, high = sorted((first[0], last))
    for rule in rules:
        if strict and rule is _steps and _takes_too_many_steps(first, last):
            raise ValueError(
                f"does not reach {last:g} within {MAX_VALUES} values by equal steps. Write them out"
            )
        within = takewhile(lambda value: low <= value <= high, map(_rounded, rule(first)))
        values = list(islice(within, MAX_VALUES))
        if values[: len(first)] == first and values[-1] == last:
            return values
    raise ValueError(
        f"does not reach {last:g} within {MAX_VALUES} values, by equal steps, equal ratios or "
        "the same digits in each power of ten. Write its values out"
    )


def _takes_too_many_steps(first: Sequence[float], last: float) -> bool:
    """Such a list, as 1, 2, …, 100, must not be read by another rule that happens to fit."""
    if first[0] == first[1] or list(map(_rounded, islice(_steps(first), len(first)))) != first:
        return False
    steps = _rounded((last - first[0]) / (first[1] - first[0]))
    return steps >= MAX_VALUES and steps.is_integer()


def _steps(first: Sequence[float]) -> Iterator[float]:
    return (first[0] + n * (first[1] - first[0]) for n in count())


def _ratios(first: Sequence[float]) -> Iterator[float]:
    return (first[0] * (first[1] / first[0]) ** n for n in count())


def _decades(first: Sequence[float]) -> Iterator[float]:
    """1, 3, 10, 30, or 1, 2, 5, 10, 20, 50."""
    decade = [value for value in first if abs(math.log10(value / first[0])) < 1 - 1e-9]
    factor = 10.0 if first[1] > first[0] else 0.1
    return (value * factor**n for n in count() for value in decade)
