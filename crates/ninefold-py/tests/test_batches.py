import _thread
import threading

import ninefold
import numpy as np
import pytest

PUZZLES = ninefold.generate_all(2500, level="any", seed=1)
ARRAY = np.array([np.array(puzzle).ravel() for puzzle in PUZZLES])


@pytest.mark.parametrize(
    "name", ["solve", "count", "check", "canonical", "rate", "explain", "hint"]
)
def test_a_batch_gives_what_single_calls_do(name):
    single, batch = getattr(ninefold, name), getattr(ninefold, f"{name}_all")
    expected = [single(puzzle) for puzzle in PUZZLES[:20]]
    assert batch(map(str, PUZZLES[:20])) == batch(list(ARRAY[:20]), threads=1) == expected
    assert batch([]) == []
    with pytest.raises(TypeError):
        batch(str(PUZZLES[0]))


def test_moves_and_answers_come_in_batches_too():
    judged = ninefold.judge_all(("4....1....4.3..1", move) for move in ["r1c2=3", "r1c2=2"])
    assert [judgement.verdict for judgement in judged] == ["right", "wrong"]
    assert [bool(it) for it in ninefold.verify_all([*judged, {}, "?"])] == [
        True,
        True,
        False,
        False,
    ]
    assert ninefold.verify({"puzzle": judged[0].start, "steps": judged[0].steps, "id": 7}).id == 7
    with pytest.raises(TypeError):
        ninefold.verify_all(judged[0].to_dict())
    assert ninefold.rate_all(ARRAY[:3]) == ninefold.rate_all(PUZZLES[:3])


@pytest.mark.parametrize(
    "array",
    [
        ARRAY,
        ARRAY.astype(np.int64),
        ARRAY.reshape(-1, 9, 9),
        ARRAY[::-7],
        ARRAY[:9] * 1.0,
        ARRAY[:0],
    ],
)
def test_an_array_gives_an_array_of_its_own_shape(array):
    solved = ninefold.solve_all(array)
    assert solved.shape == array.shape
    expected = [np.array(solution).ravel().tolist() for solution in ninefold.solve_all(list(array))]
    assert solved.reshape(-1, 81).tolist() == expected


def test_an_array_may_have_other_rules_and_sizes():
    puzzles = ninefold.generate_all(3, size=6, rules="x", seed=1)
    solved = ninefold.solve_all(np.array([puzzle.grid for puzzle in puzzles]), rules="x")
    assert solved.tolist() == [ninefold.solve(puzzle).grid for puzzle in puzzles]


@pytest.mark.parametrize(
    ("value", "error"),
    [(0, ninefold.MultipleError), (1, ninefold.InvalidError), (12, ninefold.InvalidError)],
)
def test_a_faulty_row_costs_no_other(value, error):
    array = ARRAY.copy()
    array[1500] = value
    with pytest.raises(error, match="at index 1500") as raised:
        ninefold.solve_all(array)
    results = raised.value.results
    assert isinstance(results.pop(raised.value.index), error)
    assert np.array_equal(results, np.delete(ninefold.solve_all(ARRAY), 1500, axis=0))


def test_a_value_that_would_wrap_round_is_not_misread():
    with pytest.raises(ninefold.InvalidError):
        ninefold.solve_all(ARRAY[:2].astype(np.int64) + 256)


def test_a_row_has_the_columns_that_were_asked_for():
    [row] = ninefold.generate_rows(1, ["rating", "steps"], givens=30, seed=1, skip=4)
    assert list(row) == ["seed", "index", "puzzle", "rating", "solved", "steps"]
    assert row["puzzle"] == str(ninefold.generate(givens=(30, 30), seed=1, skip=4))
    assert row["rating"]["er"] == ninefold.rate(row).er
    assert ninefold.verify(row)
    assert ninefold.generate() != ninefold.generate()
    with pytest.raises(ninefold.InvalidError, match="beginner, easy"):
        ninefold.generate(size=4, level="hard")


@pytest.mark.parametrize(
    "endless",
    [
        lambda: ninefold.count("." * 81, limit=2**63),
        lambda: ninefold.count_all(["." * 81] * 4, limit=2**63, rules="anti-king"),
        lambda: ninefold.generate_all(4, rating=11.9, budget=10**9),
    ],
)
def test_another_thread_runs_meanwhile_and_can_interrupt(endless):
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
