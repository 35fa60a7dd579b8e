"""The options that functions share, and their way to the engine."""

import json
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypedDict


class Reading(TypedDict, total=False):
    """What to take for granted of a puzzle that does not say."""

    rules: str | Iterable[str] | None
    size: int | None


class Reasoning(Reading, total=False):
    """Which techniques may be used, by the ids of techniques and families."""

    only: str | Iterable[str] | None
    without: str | Iterable[str] | None


class Explaining(Reasoning, total=False):
    unfinished: bool


class Order(Reading, total=False):
    """The options of `ninefold generate`. A pair is a range, with both ends included."""

    seed: int | None
    skip: int
    level: str | None
    rating: float | tuple[float, float] | None
    needs: str | None
    givens: int | tuple[int, int] | range | None
    pattern: str | None
    symmetry: str
    budget: int


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError("it must be text")
    return value


def _names(value: Any) -> str:
    return value if isinstance(value, str) else ",".join(value)


def _whole(value: Any) -> int:
    if not 0 <= (number := operator.index(value)) < 2**64:
        raise ValueError("it must be from 0 to 2**64 - 1")
    return number


def _ends(each: Callable[[Any], object]) -> Callable[[Any], list[object]]:
    def ends(value: Any) -> list[object]:
        if isinstance(value, range):
            value = value.start, value.stop - 1
        least, most = value if isinstance(value, Iterable) else (value, value)
        return [each(least), each(most)]

    return ends


_CONVERSIONS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(["rules", "only", "without"], _names),
    **dict.fromkeys(["level", "needs", "pattern", "symmetry", "cell", "ask"], _text),
    **dict.fromkeys(["size", "seed", "skip", "budget", "limit", "digit"], _whole),
    **dict.fromkeys(["unfinished", "candidates", "brief"], bool),
    "rating": _ends(float),
    "givens": _ends(_whole),
    "columns": lambda names: list(filter(None, _names(names).split(","))),
    "moves": lambda moves: list(map(str, moves)),
}


def request(options: Mapping[str, object], allowed: type, **more: object) -> str:
    """Options as JSON. A fault names its option, and None stands for one that was not given."""
    for name in options.keys() - allowed.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
    converted = {}
    for name, value in {**options, **more}.items():
        try:
            if value is not None:
                converted[name] = _CONVERSIONS[name](value)
        except (TypeError, ValueError) as error:
            raise type(error)(f"{name}={value!r}: {error}") from None
    return json.dumps(converted)
