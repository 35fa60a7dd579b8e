"""What the engine answers. Each result has the fields of the command's JSON as attributes."""

from __future__ import annotations

import base64
import html
import json
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypedDict

from . import _engine
from ._grids import Puzzle


class Candidate(TypedDict):
    row: int
    col: int
    digit: int


class Result:
    """It keeps its JSON, and reads that only once a field is asked for."""

    _shown: ClassVar[tuple[str, ...]]

    def __init__(self, text: str) -> None:
        self._json = text

    def to_dict(self) -> dict[str, Any]:
        """The fields as `--json` writes them, in a dictionary of the caller's own."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if any(name in getattr(kind, "__annotations__", ()) for kind in type(self).__mro__):
                return self._fields.get(name)
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

        def __dir__(self):
            return [*super().__dir__(), *type(self).__annotations__]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._json,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._shown)
        return f"{type(self).__name__}({fields})"


class Check(Result):
    """A puzzle with one solution has the first five fields, and one with several the next two."""

    _shown = ("unique", "givens", "minimal")
    solution: str | None
    givens: int | None
    minimal: bool | None
    redundant: list[Candidate] | None
    redundant_constraints: list[str] | None
    solutions: list[str] | None
    differing: list[dict[str, int]] | None
    candidates: list[str] | None
    deciding: list[Candidate] | None
    puzzle: str

    @property
    def unique(self) -> bool:
        return self.solution is not None


class Rating(Result):
    """How hard a puzzle is, on Sudoku Explainer's scale."""

    _shown = ("er", "ep", "ed", "level", "technique")
    puzzle: str
    er: float
    ep: float
    ed: float
    level: str
    technique: str | None
    se_name: str | None


class Verification(Result):
    """Whether an answer proves what it says. It is true if it does."""

    _shown = ("verdict", "reason")
    id: str | float | None
    verdict: str
    steps: int | None
    fault: str | None
    step: int | None
    reason: str | None

    def __bool__(self) -> bool:
        return self.verdict == "valid"


class Step:
    """One deduction. It prints as its sentences, and draws itself in a notebook."""

    def __init__(self, start: Puzzle, path: Sequence[dict[str, Any]], index: int) -> None:
        self._start, self._path, self._index = start, path, index
        fields = path[index]
        self.technique: str = fields["technique"]
        self.name: str = fields["name"]
        self.text: str = fields["text"]
        self.place: list[Candidate] = fields["place"]
        self.remove: list[Candidate] = fields["remove"]
        self.proof: dict[str, Any] = fields["proof"]

    @property
    def moves(self) -> list[str]:
        """What it does, as `judge` and `Puzzle.after` take it."""
        return _moves(self._path[self._index])

    @property
    def position(self) -> Puzzle:
        """The position in which it is taken."""
        earlier = self._path[: self._index]
        return self._start.after(*(move for step in earlier for move in _moves(step)))

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(json.dumps(self._path[self._index]))
        return fields

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(repr(self))

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"

    def __repr__(self) -> str:
        return f"Step({' '.join([self.technique, *self.moves])!r})"

    def _repr_svg_(self) -> str:
        return _engine.draw(self.position._json, json.dumps(self._path[self._index]))

    def _repr_html_(self) -> str:
        # As an image, its style sheet stays out of the notebook's page.
        image = base64.b64encode(self._repr_svg_().encode()).decode()
        return (
            f'<img alt="The grid" src="data:image/svg+xml;base64,{image}">'
            f"<p><b>{html.escape(self.name)}.</b> {html.escape(self.text)}</p>"
        )


def _moves(step: dict[str, Any]) -> list[str]:
    signed = [("=", step["place"]), ("<>", step["remove"])]
    return [f"r{it['row']}c{it['col']}{sign}{it['digit']}" for sign, some in signed for it in some]


class Reasoned(Result):
    """An answer with steps, which `verify` can check."""

    puzzle: str
    entered: list[Candidate]
    removed: list[Candidate]

    @cached_property
    def start(self) -> Puzzle:
        """The position before the first step."""
        names = ("puzzle", "givens", "entered", "removed")
        return Puzzle({name: self._fields[name] for name in names if name in self._fields})

    @cached_property
    def steps(self) -> list[Step]:
        path = self._fields["steps"]
        return [Step(self.start, path, index) for index in range(len(path))]

    def __str__(self) -> str:
        return "\n".join(map(str, self.steps))


class Explanation(Reasoned):
    """A path to the solution, or as far as the techniques reach."""

    _shown = ("puzzle", "solved")
    solved: bool


class Hint(Reasoned):
    """The next step, and the placement that it leads to."""

    _shown = ("step", "leads_to")
    leads_to: Candidate | None

    @property
    def step(self) -> Step | None:
        """None if the grid is full, or no technique that is allowed applies."""
        return next(iter(self.steps), None)

    def _repr_html_(self) -> str | None:
        return self.step._repr_html_() if self.step else None


class Why(Reasoned):
    """What rules each digit out of a cell."""

    _shown = ("answer",)
    row: int
    col: int
    answer: str
    ruled_out: list[dict[str, Any]]
    remaining: list[int]
    conclusion: str | None

    def __str__(self) -> str:
        return f"{self.answer}\n{super().__str__()}".strip()


class Judgement(Reasoned):
    """Whether a move is "illegal", "wrong" or "right", with the proof."""

    _shown = ("move", "verdict")
    move: str
    verdict: str
    text: str
    proved: bool

    def __str__(self) -> str:
        return f"{self.text}\n{super().__str__()}".strip()
