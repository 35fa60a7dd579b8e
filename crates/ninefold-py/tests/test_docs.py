"""Holds the output to the schema, and runs the code in the manual."""

import json
import re
from pathlib import Path

import jsonschema
import ninefold
import pytest

ROOT = Path(__file__).parents[3]
SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/proof.schema.json").read_text()))
LESSONS = (ROOT / "crates/ninefold/src/scene/lessons.txt").read_text(encoding="utf-8")


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("lesson", LESSONS.strip().split("\n\n"), ids=lambda it: it.split()[0])
def test_a_step_of_every_technique_fits_the_schema(lesson):
    technique, _, position = lesson.split("\n")
    hint = ninefold.hint(position, only=technique)
    assert hint.step.technique == technique
    SCHEMA.validate(hint.to_dict())


def test_every_kind_of_answer_fits_the_schema():
    puzzle = ninefold.generate(size=6, rules="arrow", level="expert", seed=1)
    for answer in [
        ninefold.explain(puzzle),
        ninefold.why(puzzle, "r1c1"),
        ninefold.judge(puzzle, "r1c1<>1"),
    ]:
        SCHEMA.validate(answer.to_dict())


@pytest.mark.parametrize("example", blocks("proofs.md", "json"))
def test_the_examples_of_proofs_are_valid(example):
    assert ninefold.verify(example).steps == 1
    SCHEMA.validate(json.loads(example))


def test_the_schema_refuses_what_cannot_be_read():
    example = blocks("proofs.md", "json")[0]
    for old, new in [("r2c1", "b1"), ('"single"', '"simple"'), ('"of"', '"off"'), ("2}", "17}")]:
        changed = example.replace(old, new)
        assert not SCHEMA.is_valid(json.loads(changed))
        assert ninefold.verify(changed).step == 0


def test_the_guide_runs_and_its_split_shares_no_puzzle():
    names = {}
    exec("\n".join(blocks("python.md", "python")), names)  # noqa: S102
    train, test = (
        set(ninefold.canonical_all(row["puzzle"] for row in names[part]))
        for part in ["train", "test"]
    )
    assert len(train) + len(test) == 300 and 10 < len(test) < 60 and train.isdisjoint(test)
