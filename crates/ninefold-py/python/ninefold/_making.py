"""New puzzles. A seed and options give the same ones as the command does."""

import json
import secrets
from collections.abc import Iterable
from typing import Any, Literal, TypedDict, Unpack

from . import _engine
from ._errors import Outcome, call, each, one
from ._grids import Puzzle, request


class Order(TypedDict, total=False):
    """The options of `ninefold generate`. A pair is a range, with both ends included."""

    seed: int
    skip: int
    size: int
    rules: str
    level: str
    rating: float | tuple[float, float]
    needs: str
    givens: int | tuple[int, int]
    pattern: str
    symmetry: str
    budget: int


def _make(count: int, order: Order, threads: int | None, **more: object) -> list[Outcome]:
    options: dict[str, object] = {"seed": secrets.randbelow(10**12), "skip": 0, **order}
    for name in options.keys() & {"rating", "givens"}:
        if not isinstance(value := options[name], Iterable):
            options[name] = (value, value)
    return call(_engine.make, request(options, Order, **more), count, threads)


def _puzzle(row: str) -> Puzzle:
    return Puzzle._of(json.dumps({"puzzle": json.loads(row)["puzzle"]}))


def generate(**order: Unpack[Order]) -> Puzzle:
    """A puzzle with exactly one solution: by default a medium one with rotational symmetry."""
    return one(_make(1, order, 1), _puzzle)


def generate_all(count: int, *, threads: int | None = None, **order: Unpack[Order]) -> list[Puzzle]:
    """So many puzzles of one seed, after the first `skip`."""
    return each(_make(count, order, threads), _puzzle)


def generate_rows(
    count: int,
    columns: Iterable[Literal["solution", "rating", "steps"]] = ("solution", "rating"),
    *,
    brief: bool = False,
    threads: int | None = None,
    **order: Unpack[Order],
) -> list[dict[str, Any]]:
    """The rows of a data set, as `ninefold generate --json --with` writes them."""
    return each(_make(count, order, threads, columns=list(columns), brief=brief), json.loads)
