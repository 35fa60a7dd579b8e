"""Makes up photographs of newspaper pages, to develop the reader on.

It reads one puzzle a line, followed by its solution, and writes a picture for each and the
`puzzles.txt` that `cargo xtask pictures` measures against.
"""

import argparse
import math
import sys
from pathlib import Path
from random import Random

import cv2
import numpy as np

from camera import photographed, smooth_noise
from glyphs import Glyphs, Pixels
from grids import CELL, Grid, Style, any_style, write_line


def drawn(rng: Random, glyphs: Glyphs, style: Style, givens: str, entered: str) -> Pixels:
    side = math.isqrt(len(givens))
    grid = Grid(rng, glyphs, style, side)
    grid.shade()
    grid.rule()
    for index, (given, entry) in enumerate(zip(givens, entered, strict=True)):
        if given != ".":
            grid.print_digit(*divmod(index, side), int(given), style.ink)
        elif entry != ".":
            grid.write_digit(*divmod(index, side), int(entry))
    if rng.random() < 0.4:
        grid.show_through()
    for _ in range(rng.choice([0, 0, 3, 12])):
        speck = grid.at(rng.uniform(0, side), rng.uniform(0, side))
        axes = (rng.randint(1, 5), rng.randint(1, 2))
        cv2.ellipse(grid.page, speck, axes, rng.uniform(0, 180), 0, 360, style.pen, -1)
    return grid.page[CELL - 6 : 6 - CELL, CELL - 6 : 6 - CELL]


def page_around(
    rng: Random, glyphs: Glyphs, style: Style, grid: Pixels, others: list[str]
) -> Pixels:
    """Three times as wide as the grid, with text, frames, bars and other grids."""
    size = len(grid)
    page = np.empty((3 * size, 3 * size, 3), np.float32)
    page[:] = style.paper
    height = rng.uniform(9, 22)
    for y in np.arange(30, 3 * size, height * 1.9):
        write_line(rng, page, style, float(y), height)
    gap = rng.choice([0, 3, 10, 25, 60])
    near, far = size - gap, 2 * size + gap
    page[near:far, near:far] = style.paper
    if rng.random() < 0.3:
        cv2.rectangle(page, (near, near - rng.choice([0, 70])), (far, far), style.ink, 3)
    if rng.random() < 0.3:
        page[size - rng.randint(30, 80) : size + 6 - gap // 3, size : 2 * size] = style.ink
    if rng.random() < 0.5:
        other = rng.choice([puzzle for puzzle in others if len(puzzle) == 81])
        span = round((size - gap - 8) * rng.choice([0.35, 0.5, 1]))
        small = cv2.resize(
            drawn(rng, glyphs, style, other, "." * 81), (span, span), interpolation=cv2.INTER_AREA
        )
        x, y = rng.choice([(far + 8, size), (size, far + 8), (near - span - 8, size)])
        page[y : y + span, x : x + span] = small
    page[size : 2 * size, size : 2 * size] = grid
    if rng.random() < 0.3:
        page[:, far + rng.randint(5, 60) :] = rng.uniform(20, 150)
    return page


def pictured(rng: Random, page: Pixels, side: int) -> Pixels:
    """From an angle, with the page curved, and the whole grid in view."""
    width, height = rng.choice([(640, 480), (640, 480), (480, 640), (960, 1280)])
    size = len(page) / 3
    square = np.array([(1, 1), (2, 1), (2, 2), (1, 2)], np.float32) * size
    carelessness = rng.choice([0.03, 0.2, 1, 1])
    while True:
        angle = rng.gauss(0, 0.09 * carelessness) + math.pi / 2 * rng.choice([0, 0, 0, 0, 1, 2, 3])
        reach = min(width, height) * rng.uniform(0.38, 0.7)
        x, y = (length / 2 + rng.gauss(0, length * 0.04) for length in (width, height))
        skew = reach * 0.12 * carelessness * rng.random()
        turns = [angle + math.pi * (corner / 2 - 0.75) for corner in range(4)]
        quad = np.array([(x + reach * math.cos(a), y + reach * math.sin(a)) for a in turns])
        quad += [(rng.gauss(0, skew), rng.gauss(0, skew)) for _ in range(4)]
        if quad.min() > 4 and (quad < (width - 4, height - 4)).all():
            break
    matrix = cv2.getPerspectiveTransform(2 * quad.astype(np.float32), square)
    points = np.indices((2 * width, 2 * height), np.float32).T
    sources = cv2.perspectiveTransform(points, matrix)
    bend = size * 0.035 * carelessness * rng.random() ** 2
    xs, ys = (
        sources[..., axis] + bend * smooth_noise(rng, rng.randint(3, 4), 2 * height, 2 * width)
        for axis in (0, 1)
    )
    large = cv2.remap(page, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    image = np.asarray(cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA), np.float32)
    return photographed(rng, image, reach * math.sqrt(2) / max(side, 9))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that `fetch` has filled")
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    glyphs, pairs = Glyphs(arguments.sources), [line.split() for line in sys.stdin]
    labels = []
    for number, (givens, solution) in enumerate(pairs):
        rng = Random(f"picture {arguments.seed} {number}")
        written = rng.choice([0, 0, 0, 0, 0, 0.3, 1])
        entered = "".join(
            digit if given == "." and rng.random() < written else "."
            for given, digit in zip(givens, solution, strict=True)
        )
        style = any_style(rng, glyphs, is_screen=False)
        style.height, style.stretch = rng.uniform(0.45, 0.72), 1
        grid = drawn(rng, glyphs, style, givens, entered)
        page = page_around(rng, glyphs, style, grid, [text for pair in pairs for text in pair])
        image = pictured(rng, page, math.isqrt(len(givens)))
        name = f"{'written' if written else 'printed'}-{number:03}.jpg"
        cv2.imwrite(str(arguments.folder / name), image[..., ::-1].astype(np.uint8))
        labels.append(f"{name} {givens} {entered}\n")
    (arguments.folder / "puzzles.txt").write_text("".join(labels))


if __name__ == "__main__":
    main()
