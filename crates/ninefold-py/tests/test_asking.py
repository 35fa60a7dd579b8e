import doctest
import pickle
from xml.etree import ElementTree

import ninefold
import numpy as np
import pytest

SAMPLE = ".13.....22.....48....7...19...9..8..7......2....3.......263.9..4.9.7.6....149...8"
SMALL = "4....1....4.3..1"
SOLVED = "4312213412433421"
ROWS = [[4, 0, 0, 0], [0, 1, 0, 0], [0, 0, 4, 0], [3, 0, 0, 1]]


@pytest.mark.parametrize(
    "source",
    [
        SMALL,
        "4...\r\n.1..\r\n..4.\r\n3..1\r\n",
        ROWS,
        [[cell or None for cell in row] for row in ROWS],
        ["4...", ".1..", "..4.", "3..1"],
        tuple(cell for row in ROWS for cell in row),
        np.array(ROWS),
        np.array(ROWS, dtype=np.float32).ravel(),
        np.asfortranarray(ROWS),
        list(np.array(ROWS)),
        {"puzzle": SMALL},
        ninefold.Puzzle(SMALL),
    ],
)
def test_any_way_of_writing_a_puzzle_gives_its_digits(source):
    assert str(ninefold.solve(source)) == SOLVED


@pytest.mark.parametrize(
    ("source", "error", "words"),
    [
        ("44..............", ninefold.InvalidError, "given twice"),
        (SAMPLE[1:], ninefold.InvalidError, "80 cells"),
        ("", ninefold.InvalidError, "no puzzle"),
        (f"{SMALL}\n{SMALL}", ninefold.InvalidError, "more than one"),
        ([[4, 0, 0, 0], [0, 1, 0], [0, 0, 4, 0], [3, 0, 0, 1]], ninefold.InvalidError, "row"),
        (np.array(ROWS) * 1.5, ninefold.InvalidError, ""),
        (np.array([[4, 23, 0, 0], *ROWS[1:]]), ninefold.InvalidError, "23 is no digit"),
        (np.array(ROWS) * -1, ninefold.InvalidError, ""),
        ("6" + SAMPLE[1:], ninefold.UnsolvableError, "no solution"),
        ("." * 81, ninefold.MultipleError, "more than one solution"),
        (object(), TypeError, "object"),
    ],
)
def test_each_fault_has_its_kind(source, error, words):
    with pytest.raises(error, match=words or None):
        ninefold.solve(source)


def test_options_are_checked():
    with pytest.raises(TypeError, match="rule"):
        ninefold.solve(SMALL, rule="x")
    with pytest.raises(TypeError, match="limit=1000000"):
        ninefold.count(SMALL, limit=1e6)
    with pytest.raises(ninefold.InvalidError, match="not both"):
        ninefold.generate(level="hard", rating=2.0)
    made = ninefold.generate(seed=1, givens=range(28, 33), rating=None)
    assert made == ninefold.generate(seed=np.int64(1), givens=(28, 32))
    with pytest.raises(ninefold.InvalidError, match="x-wig"):
        ninefold.explain(SMALL, only="x-wig")
    with pytest.raises(ninefold.InvalidError, match="from 1 to 4"):
        ninefold.why(SMALL, "r5c5")
    with pytest.raises(ninefold.MistakeError, match="the 2 in r1c2 is wrong"):
        ninefold.hint(ninefold.Puzzle(SMALL).after("r1c2=2"))
    with pytest.raises(ninefold.GaveUpError):
        ninefold.generate(rating=11.9, budget=1, seed=1)
    assert (ninefold.count("." * 16), ninefold.count("." * 16, rules="x")) == (288, 48)
    assert ninefold.count("." * 16, limit=5) == 5
    steps = ninefold.explain(SAMPLE, only="singles", without=["full-house"]).steps
    assert {step.technique for step in steps} == {"hidden-single"}


@pytest.mark.parametrize("ask", [ninefold.count, ninefold.Puzzle, ninefold.read])
def test_a_rule_in_words_is_not_passed_over_in_silence(ask):
    with pytest.warns(ninefold.RuleWarning) as caught:
        ask('{"puzzle": "................", "rule_text": "Digits on the snake are odd."}')
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "order", [{"rules": "killer"}, {"size": 6, "rules": "thermo,x"}, {"size": 16, "level": "easy"}]
)
def test_every_question_takes_other_rules_and_sizes(order):
    puzzle = ninefold.generate(seed=1, **order)
    solution, path = ninefold.solve(puzzle), ninefold.explain(puzzle)
    assert puzzle.size == solution.size == order.get("size", 9)
    assert ninefold.count(puzzle) == 1
    assert ninefold.rate(puzzle).level == order.get("level", "medium")
    assert path.solved and ninefold.verify(path)
    assert puzzle.after(*(move for step in path.steps for move in step.moves)).grid == solution.grid
    assert ninefold.hint(puzzle).step == path.steps[0]
    assert ninefold.judge(puzzle, path.steps[0].moves[0]).verdict == "right"
    assert ninefold.why(puzzle, "r1c1").remaining == [solution.grid[0][0]]
    assert ninefold.canonical(puzzle) == puzzle == ninefold.read(str(puzzle))[0]


def test_a_setter_gets_candidates_and_a_minimal_puzzle():
    several = ninefold.check("..343412..434321", candidates=True)
    assert not several.unique and several.minimal is None
    assert several.candidates[:3] == ["12", "12", "3"]
    assert ninefold.explain("4....1....4....1", unfinished=True).steps
    assert ninefold.check(ninefold.minimize(SOLVED)).minimal
    turned = np.array(ninefold.Puzzle(SAMPLE)).T
    assert ninefold.canonical(turned) == ninefold.canonical(SAMPLE) != ninefold.Puzzle(SAMPLE)


def test_read_takes_files_and_keeps_what_is_sound(tmp_path):
    path = tmp_path / "week.txt"
    path.write_text(f"{SMALL} Monday\r\n{SAMPLE} Tuesday\r\n", encoding="utf-16")
    assert [puzzle.title for puzzle in ninefold.read(path)] == ["Monday", "Tuesday"]
    assert ninefold.read(str(path)) == ninefold.read(path.read_bytes()) == ninefold.read(path)
    with pytest.raises(ninefold.InvalidError, match="line 2") as raised:
        ninefold.read(f"{SAMPLE}\n{SAMPLE[1:]}\n")
    assert str(raised.value.results[0]) == SAMPLE
    with pytest.raises(ninefold.InvalidError, match="no file"):
        ninefold.read("weak.txt")


def results():
    position = ninefold.Puzzle(SAMPLE).after("r1c1<>6")
    path = ninefold.explain(position)
    asked = [ninefold.solve, ninefold.check, ninefold.rate, ninefold.hint]
    others = [ninefold.why(position, "r1c1"), ninefold.judge(position, "r1c1=8")]
    return [position, path, path.steps[5], ninefold.verify(path), *others] + [
        ask(position) for ask in asked
    ]


@pytest.mark.parametrize("result", results(), ids=lambda result: type(result).__name__)
def test_every_result_pickles_and_has_the_fields_that_it_declares(result):
    again = pickle.loads(pickle.dumps(result))
    assert (again, hash(again), repr(again)) == (result, hash(result), repr(result))
    for name, value in result.to_dict().items():
        if name != "steps" and not isinstance(result, ninefold.Puzzle | ninefold.Solution):
            assert getattr(result, name) == value
    assert not hasattr(result, "misspelt")


def test_an_error_pickles():
    with pytest.raises(ninefold.MultipleError) as raised:
        ninefold.solve_all([SMALL, "." * 16])
    again = pickle.loads(pickle.dumps(raised.value))
    assert (type(again), again.index, again.results[0]) == (ninefold.MultipleError, 1, SOLVED)


def test_puzzles_and_steps_draw_themselves():
    def texts(drawn):
        picture = ElementTree.fromstring(drawn._repr_svg_())
        return [text for text in picture.findall("{*}text") if "number" not in text.get("class")]

    assert [text.text for text in texts(ninefold.Puzzle(SMALL))] == list("41431")
    step = ninefold.explain(ninefold.generate(rules="killer", seed=1)).steps[3]
    assert len(texts(step)) > len(texts(step.position)) > 20
    assert step.name in step._repr_html_()


def test_the_examples_in_docstrings_hold():
    for owner in [ninefold, ninefold.Puzzle]:
        example = doctest.DocTestParser().get_doctest(owner.__doc__, vars(ninefold), "", "", 0)
        failed, attempted = doctest.DocTestRunner().run(example, clear_globs=False)
        assert attempted and not failed
