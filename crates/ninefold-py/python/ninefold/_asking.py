"""The questions about puzzles. Each has a form for one, and one that ends in `_all` for many."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack, overload

from . import _engine
from ._errors import Error, Outcome, call, each, one, result, unless_failed, warned
from ._grids import Puzzle, Solution, Source, is_numeric, plain, text_of
from ._options import Explaining, Reading, Reasoning, request
from ._results import Check, Explanation, Hint, Judgement, Rating, Reasoned, Verification, Why

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Answer: TypeAlias = Reasoned | Mapping[str, Any] | str


def _require_several(items: object) -> None:
    if isinstance(items, str | bytes | Mapping):
        raise TypeError(f"a batch takes a list or the like, not one {type(items).__name__}")


def _ask(asked: str, sources: Iterable[Source], threads: int | None = 1) -> list[Outcome]:
    _require_several(sources)
    texts, refused = [], {}
    for index, source in enumerate(sources):
        try:
            texts.append(text_of(source))
        except Error as error:
            texts.append("")
            refused[index] = error.kind, str(error)
    outcomes = warned(*call(_engine.ask, asked, texts, threads), depth=2)
    return [refused.get(index, outcome) for index, outcome in enumerate(outcomes)]


def solve(puzzle: Source, **options: Unpack[Reading]) -> Solution:
    """The solution, having proved that there is no other.

    Here and elsewhere, `rules` and `size` say what a puzzle does not.
    """
    return one(_ask(request(options, Reading, ask="solve"), [puzzle]), Solution)


@overload
def solve_all(  # type: ignore[overload-overlap]
    puzzles: NDArray[Any], *, threads: int | None = None, **options: Unpack[Reading]
) -> NDArray[np.uint8]: ...
@overload
def solve_all(
    puzzles: Iterable[Source], *, threads: int | None = None, **options: Unpack[Reading]
) -> list[Solution]: ...
def solve_all(
    puzzles: Iterable[Source], *, threads: int | None = None, **options: Unpack[Reading]
) -> NDArray[np.uint8] | list[Solution]:
    """The solution of each puzzle. A NumPy array of numbers gives an array of its own shape."""
    asked = request(options, Reading, ask="solve")
    if not is_numeric(puzzles):
        return each(_ask(asked, puzzles, threads), Solution)

    import numpy as np

    grids: NDArray[Any] = np.ma.asarray(puzzles).filled(0)
    if grids.ndim not in (2, 3):
        raise TypeError(f"a batch has the shape (n, 81) or (n, 9, 9), not {grids.shape}")
    solved = np.zeros(grids.shape, np.uint8)
    if grids.dtype.kind != "f" and np.prod(grids.shape[1:]) == 81 and not options:
        rows = np.ascontiguousarray(grids, np.uint8 if grids.dtype == np.uint8 else np.int64)
        left = _engine.solve_rows(rows.reshape(-1, 81), solved.reshape(-1, 81), threads)
    else:
        left = list(range(len(grids)))
    # What the vector solver leaves goes the general way, which names any fault.
    errors = {}
    for index, outcome in zip(left, _ask(asked, grids[left], threads), strict=True):
        if isinstance(found := result(outcome, Solution), Error):
            errors[index] = found
        else:
            solved[index] = np.reshape(found.grid, grids.shape[1:])
    if errors:
        unless_failed([errors.get(index, row) for index, row in enumerate(solved)])
    return solved


def count(puzzle: Source, limit: int = 1_000_000, **options: Unpack[Reading]) -> int:
    """The number of solutions, or `limit` if there are at least that many."""
    return one(_ask(request(options, Reading, ask="count", limit=limit), [puzzle]), int)


def count_all(
    puzzles: Iterable[Source],
    limit: int = 1_000_000,
    *,
    threads: int | None = None,
    **options: Unpack[Reading],
) -> list[int]:
    """`count` for each puzzle."""
    return each(_ask(request(options, Reading, ask="count", limit=limit), puzzles, threads), int)


def check(puzzle: Source, *, candidates: bool = False, **options: Unpack[Reading]) -> Check:
    """Whether there is one solution or several, and with `candidates` the true candidates."""
    asked = request(options, Reading, ask="check", candidates=candidates)
    return one(_ask(asked, [puzzle]), Check)


def check_all(
    puzzles: Iterable[Source],
    *,
    candidates: bool = False,
    threads: int | None = None,
    **options: Unpack[Reading],
) -> list[Check]:
    """`check` for each puzzle."""
    asked = request(options, Reading, ask="check", candidates=candidates)
    return each(_ask(asked, puzzles, threads), Check)


def minimize(puzzle: Source, symmetry: str = "none", **options: Unpack[Reading]) -> Puzzle:
    """The puzzle without its redundant givens."""
    asked = request(options, Reading, ask="minimize", symmetry=symmetry)
    return one(_ask(asked, [puzzle]), Puzzle._of)


def canonical(puzzle: Source, **options: Unpack[Reading]) -> Puzzle:
    """The smallest form of a classic 9×9 under all symmetries and renamings; any other as it is."""
    return one(_ask(request(options, Reading, ask="canonical"), [puzzle]), Puzzle._of)


def canonical_all(
    puzzles: Iterable[Source], *, threads: int | None = None, **options: Unpack[Reading]
) -> list[Puzzle]:
    """`canonical` for each puzzle."""
    return each(_ask(request(options, Reading, ask="canonical"), puzzles, threads), Puzzle._of)


def rate(puzzle: Source, **options: Unpack[Reading]) -> Rating:
    """How hard a puzzle is."""
    return one(_ask(request(options, Reading, ask="rate"), [puzzle]), Rating)


def rate_all(
    puzzles: Iterable[Source], *, threads: int | None = None, **options: Unpack[Reading]
) -> list[Rating]:
    """`rate` for each puzzle."""
    return each(_ask(request(options, Reading, ask="rate"), puzzles, threads), Rating)


def explain(position: Source, **options: Unpack[Explaining]) -> Explanation:
    """Every step from a position, each with its proof.

    `only` and `without` take ids of techniques and families. `unfinished` allows several solutions.
    """
    return one(_ask(request(options, Explaining, ask="explain"), [position]), Explanation)


def explain_all(
    positions: Iterable[Source], *, threads: int | None = None, **options: Unpack[Explaining]
) -> list[Explanation]:
    """`explain` for each puzzle."""
    return each(_ask(request(options, Explaining, ask="explain"), positions, threads), Explanation)


def hint(position: Source, **options: Unpack[Explaining]) -> Hint:
    """The first step towards the next placement. The options are those of `explain`."""
    return one(_ask(request(options, Explaining, ask="hint"), [position]), Hint)


def hint_all(
    positions: Iterable[Source], *, threads: int | None = None, **options: Unpack[Explaining]
) -> list[Hint]:
    """`hint` for each puzzle."""
    return each(_ask(request(options, Explaining, ask="hint"), positions, threads), Hint)


def why(position: Source, cell: str, digit: int | None = None, **options: Unpack[Reasoning]) -> Why:
    """What rules each digit, or just `digit`, out of a cell such as "r4c3"."""
    asked = request(options, Reasoning, ask="why", cell=cell, digit=digit)
    return one(_ask(asked, [position]), Why)


def judge(position: Source, move: str, **options: Unpack[Reasoning]) -> Judgement:
    """Whether a move such as "r4c3=6" or "r4c3<>6" is illegal, wrong or right."""
    return one(_ask(request(options, Reasoning, ask="judge", moves=[move]), [position]), Judgement)


def judge_all(
    pairs: Iterable[tuple[Source, str]], *, threads: int | None = None, **options: Unpack[Reasoning]
) -> list[Judgement]:
    """As `judge`, for pairs of a position and a move."""
    listed = list(pairs)
    asked = request(options, Reasoning, ask="judge", moves=[move for _, move in listed])
    return each(_ask(asked, [position for position, _ in listed], threads), Judgement)


def verify(answer: Answer) -> Verification:
    """Whether an answer's steps follow: a result of ours, or anyone's dictionary or JSON."""
    return verify_all([answer])[0]


def verify_all(answers: Iterable[Answer], *, threads: int | None = None) -> list[Verification]:
    """`verify` for each answer."""
    _require_several(answers)

    def text(answer: Answer) -> str:
        if isinstance(answer, Reasoned):
            return answer._json
        return answer if isinstance(answer, str) else json.dumps(answer, default=plain)

    return each(_engine.verify([text(answer) for answer in answers], threads), Verification)
