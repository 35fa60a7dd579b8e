"""New puzzles. A seed and options give the same ones as the command does."""

import json
import secrets
from collections.abc import Iterable
from typing import Any, Literal, Unpack

from . import _engine
from ._errors import Outcome, call, each, one
from ._grids import Puzzle
from ._options import Order, request


def _make(count: int, order: Order, threads: int | None, **more: object) -> list[Outcome]:
    if order.get("seed") is None:
        more["seed"] = secrets.randbelow(10**12)
    return call(_engine.make, request(order, Order, **more), count, threads)


def _puzzle(row: str) -> Puzzle:
    return Puzzle._of(json.dumps({"puzzle": json.loads(row)["puzzle"]}))


def generate(**order: Unpack[Order]) -> Puzzle:
    """A puzzle with exactly one solution: by default a medium one with rotational symmetry.

    The options are `seed`, `skip`, `size`, `rules`, `level` or `rating`, `needs`, `givens` or
    `pattern`, `symmetry` and `budget`, as for the command. A pair is a range, with both ends.
    """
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
    return each(_make(count, order, threads, columns=columns, brief=brief), json.loads)
