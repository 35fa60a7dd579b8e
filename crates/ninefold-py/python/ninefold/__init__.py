"""Solve, rate, generate and explain Sudoku, with proofs that anyone can verify.

>>> import ninefold
>>> print(ninefold.solve("4....1....4.3..1"))
4312213412433421
"""

from ._asking import (
    canonical,
    canonical_all,
    check,
    check_all,
    count,
    count_all,
    explain,
    explain_all,
    hint,
    hint_all,
    judge,
    judge_all,
    minimize,
    rate,
    rate_all,
    solve,
    solve_all,
    verify,
    verify_all,
    why,
)
from ._engine import VERSION as _VERSION
from ._errors import (
    Error,
    GaveUpError,
    InvalidError,
    MistakeError,
    MultipleError,
    RuleWarning,
    UnsolvableError,
)
from ._grids import Puzzle, Solution, read
from ._grids import Source as Source
from ._making import generate, generate_all, generate_rows
from ._results import Check, Explanation, Hint, Judgement, Rating, Step, Verification, Why

__all__ = [
    "Check",
    "Error",
    "Explanation",
    "GaveUpError",
    "Hint",
    "InvalidError",
    "Judgement",
    "MistakeError",
    "MultipleError",
    "Puzzle",
    "Rating",
    "RuleWarning",
    "Solution",
    "Step",
    "UnsolvableError",
    "Verification",
    "Why",
    "canonical",
    "canonical_all",
    "check",
    "check_all",
    "count",
    "count_all",
    "explain",
    "explain_all",
    "generate",
    "generate_all",
    "generate_rows",
    "hint",
    "hint_all",
    "judge",
    "judge_all",
    "minimize",
    "rate",
    "rate_all",
    "read",
    "solve",
    "solve_all",
    "verify",
    "verify_all",
    "why",
]

__version__ = _VERSION

# Pickles and tracebacks then name the package, so its private modules are free to change.
for _name in __all__:
    globals()[_name].__module__ = __name__
