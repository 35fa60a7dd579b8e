"""Puzzles and solutions, and all that may stand for one."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar, Unpack, cast

from . import _engine
from ._errors import InvalidError, call, each, one, warned
from ._options import Reading, request

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

T = TypeVar("T")


class Array(Protocol):
    def tolist(self) -> Any: ...


def text_of(source: Source) -> str:
    """A source as the engine reads it. Its JSON reader takes lists in every usual shape."""
    if isinstance(source, str):
        return source
    if isinstance(source, Puzzle):
        return source._json
    if isinstance(source, Solution):
        return str(source)
    # In JSON, 12 may be the pencil marks 1 and 2. In an array it is a slip.
    cells = cast("NDArray[Any]", source)
    if is_numeric(cells) and (highest := cells.max(initial=0)) > math.isqrt(cells.size):
        raise InvalidError(f"{highest} is no digit of a grid with {cells.size} cells")
    return json.dumps(source, default=plain)


def is_numeric(array: object) -> bool:
    """Whether it is a NumPy array of numbers, which can be told without importing NumPy."""
    return getattr(getattr(array, "dtype", None), "kind", None) in ("i", "u", "f")


def plain(value: Any) -> Any:
    """What JSON can hold of an array, of one of our objects, or of another kind of dictionary."""
    if isinstance(value, Puzzle | Solution):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    for method in ("tolist", "to_dict"):
        if hasattr(value, method):
            return getattr(value, method)()
    advice = "; ninefold.read opens files" if isinstance(value, os.PathLike | bytes) else ""
    raise TypeError(f"ninefold cannot read {type(value).__name__}{advice}")


def _rows(cells: list[T]) -> list[list[T]]:
    size = math.isqrt(len(cells))
    return [cells[start : start + size] for start in range(0, len(cells), size)]


class _Grid:
    @property
    def grid(self) -> list[list[int]]:
        """The digits row by row, with 0 for an empty cell."""
        raise NotImplementedError

    @property
    def size(self) -> int:
        """The side of the grid."""
        return len(self.grid)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy

        return numpy.array(self.grid, dtype=numpy.uint8 if dtype is None else dtype)


class Puzzle(_Grid):
    """A puzzle with its rules, and any progress on it. It prints as its line, without the progress.

    >>> Puzzle([[4, 0, 0, 0], [0, 1, 0, 0], [0, 0, 4, 0], [3, 0, 0, 1]])
    Puzzle('4....1....4.3..1')
    """

    _json: str

    def __init__(self, source: Source, **reading: Unpack[Reading]) -> None:
        asked = request(reading, Reading, ask="read")
        self._json = one(warned(*call(_engine.ask, asked, [text_of(source)], 1)), str)

    @classmethod
    def _of(cls, position: str) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._json = position
        return puzzle

    @property
    def grid(self) -> list[list[int]]:
        return _rows([digit for digit, _ in _engine.cells(self._json)])

    @property
    def candidates(self) -> list[list[list[int]]]:
        """Row by row, the digits that are not yet ruled out of each cell; none for a filled one."""
        return _rows([candidates for _, candidates in _engine.cells(self._json)])

    @property
    def rules(self) -> str:
        """Such as "classic" or "x,killer"."""
        return _engine.rules(self._json)

    @property
    def title(self) -> str | None:
        title: str | None = self.to_dict().get("title")
        return title

    def after(self, *moves: str) -> Puzzle:
        """The position after some moves, right or wrong, such as "r4c3=6" or "r4c3<>6"."""
        return Puzzle._of(call(_engine.after, self._json, moves))

    def to_dict(self) -> dict[str, Any]:
        """What `ninefold convert --to json` writes."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    def _key(self) -> str:
        fields = self.to_dict()
        return repr([fields.get(name) for name in ("puzzle", "entered", "removed")])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return str(self.to_dict()["puzzle"])

    def __repr__(self) -> str:
        fields = self.to_dict()
        return f"Puzzle({fields if len(fields) > 1 else str(self)!r})"

    def _repr_svg_(self) -> str:
        return _engine.draw(self._json, None)


class Solution(_Grid):
    """A full grid. It prints as its digits in reading order, and equals that text."""

    def __init__(self, digits: str) -> None:
        self._digits = digits

    @property
    def grid(self) -> list[list[int]]:
        return _rows([int(digit, 17) for digit in self._digits])

    def to_dict(self) -> dict[str, Any]:
        return {"solution": self._digits}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution | str) and self._digits == str(other)

    def __hash__(self) -> int:
        return hash(self._digits)

    def __str__(self) -> str:
        return self._digits

    def __repr__(self) -> str:
        return f"Solution({self._digits!r})"


Source: TypeAlias = str | Puzzle | Solution | Sequence[Any] | Mapping[str, Any] | Array
"""Text in any format, a link, flat or nested lists, an array, or a dictionary as in JSON."""


def read(source: str | bytes | os.PathLike[str], **reading: Unpack[Reading]) -> list[Puzzle]:
    """Every puzzle of a file, or of a text that names no file."""
    is_file = isinstance(source, os.PathLike) or (
        isinstance(source, str) and os.path.isfile(source)
    )
    if isinstance(source, bytes):
        content = source
    else:
        content = Path(source).read_bytes() if is_file else str(source).encode()
    outcomes = warned(*call(_engine.read, request(reading, Reading), content))
    if not outcomes:
        is_name = isinstance(source, str) and not is_file
        raise InvalidError("that is no file, and holds no puzzle" if is_name else "no puzzle found")
    return each(outcomes, Puzzle._of)
