"""An exception for each kind of failure, and the way from the engine's outcomes to results."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, ParamSpec, TypeAlias, TypeVar

from . import _engine

P = ParamSpec("P")
T = TypeVar("T")

Outcome: TypeAlias = str | tuple[str, str]


class Error(Exception):
    """Why a puzzle gets no answer. A batch finishes, and then raises its first."""

    kind: ClassVar[str]
    """The word that the command prints."""
    index: int | None = None
    """In a batch, the place of the puzzle."""
    results: Sequence[Any] = ()
    """In a batch, every puzzle's result, or else its error."""


class InvalidError(Error, ValueError):
    """The input or the request is damaged or not supported, or repeats a given."""

    kind = "invalid"


class UnsolvableError(Error):
    """No grid fits the givens."""

    kind = "unsolvable"


class MultipleError(Error):
    """More than one grid fits the givens."""

    kind = "multiple"


class MistakeError(Error):
    """The puzzle is sound, but the position has a wrong digit or lacks a true candidate."""

    kind = "mistake"


class GaveUpError(Error):
    """A work budget ran out."""

    kind = "gave-up"


class RuleWarning(UserWarning):
    """A puzzle came with a rule that may not have been applied."""


_BY_KIND = {error.kind: error for error in Error.__subclasses__()}


def call(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls the engine, and raises any refusal by its kind."""
    try:
        return function(*args, **kwargs)
    except _engine.Refusal as refusal:
        kind, message = refusal.args
        raise _BY_KIND[kind](message) from None


def warned(outcomes: list[Outcome], caveats: Iterable[str], depth: int = 1) -> list[Outcome]:
    """Warns at the user's own line, from which `depth` of our functions lead here."""
    for caveat in caveats:
        warnings.warn(caveat, RuleWarning, stacklevel=depth + 2)
    return outcomes


def result(outcome: Outcome, build: Callable[[str], T]) -> T | Error:
    return build(outcome) if isinstance(outcome, str) else _BY_KIND[outcome[0]](outcome[1])


def one(outcomes: Sequence[Outcome], build: Callable[[str], T]) -> T:
    only = result(outcomes[0], build)
    if isinstance(only, Error):
        raise only
    return only


def each(outcomes: Iterable[Outcome], build: Callable[[str], T]) -> list[T]:
    return unless_failed([result(outcome, build) for outcome in outcomes])


def unless_failed(results: list[T | Error]) -> list[T]:
    sound = [item for item in results if not isinstance(item, Error)]
    for index, item in enumerate(results if len(sound) < len(results) else ()):
        if isinstance(item, Error):
            first = type(item)(f"at index {index}: {item}")
            first.index, first.results = index, results
            raise first
    return sound
