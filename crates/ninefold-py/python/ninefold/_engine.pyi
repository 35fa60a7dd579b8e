from collections.abc import Sequence
from typing import Any, Final, TypeAlias

from numpy.typing import NDArray

__all__ = [
    "VERSION",
    "Refusal",
    "after",
    "ask",
    "cells",
    "draw",
    "make",
    "read",
    "rules",
    "solve_rows",
    "verify",
]

# An answer's text, or the kind and the message of a failure.
_Outcome: TypeAlias = str | tuple[str, str]

VERSION: Final[str]

class Refusal(Exception): ...

def after(position: str, moves: Sequence[str]) -> str: ...
def ask(
    request: str, texts: Sequence[str], threads: int | None
) -> tuple[list[_Outcome], list[str]]: ...
def cells(position: str) -> list[tuple[int, list[int]]]: ...
def draw(position: str, step: str | None) -> str: ...
def make(request: str, count: int, threads: int | None) -> list[_Outcome]: ...
def read(reading: str, bytes: bytes) -> tuple[list[_Outcome], list[str]]: ...
def rules(position: str) -> str: ...
def solve_rows(
    puzzles: NDArray[Any], solutions: NDArray[Any], threads: int | None
) -> list[int]: ...
def verify(answers: Sequence[str], threads: int | None) -> list[_Outcome]: ...
