"""Cells to learn from, cut from random grids as `src/read/patch.rs` cuts them from a picture."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from camera import compressed, photographed, smooth_noise
from glyphs import Glyphs, Pixels
from grids import CELL, OTHER, Grid, any_style, mixed, write_line

PATCH, PITCH = 32, 26
MARGIN = (PATCH - PITCH) // 2
SIDE = 9


def random_grid(rng: Random, glyphs: Glyphs) -> Grid:
    style = any_style(rng, glyphs, is_screen=rng.random() < 0.35)
    grid = Grid(rng, glyphs, style, SIDE)
    if style.is_screen and rng.random() < 0.25:
        grid.lay_tiles()
    else:
        grid.shade()
    if not style.is_screen or rng.random() < 0.95:
        grid.rule()
    if rng.random() < 0.15:
        rng.choice([grid.add_lines, grid.add_lines, grid.add_cages, grid.add_dots])()
    for row in (-0.3, SIDE + 0.3):
        if rng.random() < 0.4:
            write_line(rng, grid.page, style, grid.at(0, row)[1], rng.uniform(10, 20))
    fill(rng, grid)
    if not style.is_screen and rng.random() < 0.35:
        grid.show_through()
    return grid


def fill(rng: Random, grid: Grid) -> None:
    style = grid.style
    by_hand = 0 if style.is_screen else rng.choice([0, 0, 0, 0.6, 0.8])
    noted = rng.choice([0, 0.3, 0.6] if style.is_screen or by_hand else [0])
    badged = rng.choice([0, 0, 0.3]) if style.is_screen or rng.random() < 0.1 else 0
    badge = [rng.uniform(style.height + 0.12, 1) for _ in range(2)]
    way = rng.choice([0, 0, 1, 2])
    for row, col in np.ndindex(SIDE, SIDE):
        digit, chance = rng.randint(1, 9), rng.random()
        if chance < 0.32:
            if rng.random() < noted:
                count = rng.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9 if way == 0 else 3])
                grid.put_notes(row, col, sorted(rng.sample(range(1, 10), count)), way)
            elif rng.random() < badged:
                grid.badge(col + 0.5, row + 0.5, *badge)
        elif chance < 0.36:
            grid.put_other(row, col)
        elif rng.random() < by_hand:
            if rng.random() < noted / 4:
                grid.put_notes(row, col, rng.sample(range(1, 10), 2), 2)
            grid.write_digit(row, col, digit)
        else:
            is_entered = style.is_screen and rng.random() < 0.4
            colour = style.pen if is_entered else mixed(style.ink, style.paper, rng.random() / 5)
            if rng.random() < badged:
                colour = grid.badge(col + 0.5, row + 0.5, *badge)
            grid.print_digit(row, col, digit, colour)
            if is_entered and style.height < 0.6 and rng.random() < 0.1:
                grid.stress(row, col)
            style.font = grid.glyphs.font(rng) if rng.random() < 0.2 else style.font


def enlarged_glyphs(rng: Random, glyphs: Glyphs) -> Grid:
    """Notes and tiny digits, as `src/read/glyph.rs` shows them: each alone, and of one height."""
    style = any_style(rng, glyphs, is_screen=True)
    style.paper, style.ink, style.height, style.lift = (255, 255, 255), (0, 0, 0), 16 / PITCH, 0
    grid = Grid(rng, glyphs, style, SIDE)
    for row, col in np.ndindex(SIDE, SIDE):
        style.font, style.stretch = glyphs.font(rng, upright=0.6), rng.uniform(0.7, 1.25)
        style.height = 16 / PITCH * rng.uniform(0.9, 1.08)
        if rng.random() < 0.1:
            grid.write_digit(row, col, rng.randint(1, 9))
        else:
            grid.print_digit(row, col, rng.randint(1, 9), style.ink)
    return grid


def seen(rng: Random, grid: Grid, cell: float) -> Pixels:
    """The grid in grey, pictured with so many pixels to a cell and then straightened."""
    grey = cv2.cvtColor(grid.page, cv2.COLOR_RGB2GRAY)
    size = round(cell * (SIDE + 2))
    image = np.asarray(cv2.resize(grey, (size, size), interpolation=cv2.INTER_AREA), np.float32)
    if not grid.style.is_screen or rng.random() < 0.15:
        image = photographed(rng, image[..., None], cell)
    elif rng.random() < 0.3:
        image = compressed(image, rng.randint(40, 95))

    size = 2 * PITCH * (SIDE + 2)
    ys, xs = np.indices((size, size), np.float32)
    error = 2 * PITCH * 0.13 * rng.random() ** 2
    shift = [0.0, 0.0]
    if grid.has_lines and rng.random() < 0.015:
        # A grid that was found in the wrong place.
        shift = [2 * PITCH * rng.uniform(0.42, 0.58) for _ in range(2)]
        grid.classes[:] = OTHER
        grid.is_handwritten[:] = grid.is_marked[:] = grid.is_italic[:] = False
    xs, ys = (
        (axis + by + 0.5 + error * smooth_noise(rng, 5, size, size)) * (len(image) / size) - 0.5
        for axis, by in zip((xs, ys), shift, strict=True)
    )
    straight = cv2.remap(image, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.resize(straight, (size // 2, size // 2), interpolation=cv2.INTER_AREA))


def normalised(patches: Pixels) -> Pixels:
    """Paper becomes 0, and ink about 1 or -1. Faint cells stay faint beside the others."""
    inner = patches[:, 7:25, 7:25].reshape(len(patches), -1)
    within = patches[:, 5:27, 5:27].reshape(len(patches), -1)
    paper = np.median(within, axis=1)
    contrast = np.abs(inner - paper[:, None]).max(axis=1)
    usual = np.sort(contrast)[len(contrast) * 7 // 8]
    scale = np.maximum(contrast, max(0.6 * usual, 12))
    return np.asarray(np.clip((patches - paper[:, None, None]) / scale[:, None, None], -2, 2))


def samples(seed: str, glyphs: Glyphs) -> tuple[NDArray[np.int8], NDArray[np.int64]]:
    """The 81 patches of a grid, in 63rds, and for each its class and three flags."""
    rng = Random(seed)
    if rng.random() < 0.06:
        grid, cell = enlarged_glyphs(rng, glyphs), rng.uniform(9, 24)
    else:
        grid = random_grid(rng, glyphs)
        cell = rng.uniform(15, 26) if rng.random() < 0.15 else rng.uniform(26, CELL)
    image = seen(rng, grid, cell)
    starts = [PITCH * (index + 1) - MARGIN for index in range(SIDE)]
    patches = np.array([image[y : y + PATCH, x : x + PATCH] for y in starts for x in starts])
    labels = np.stack(
        [grid.classes, grid.is_handwritten, grid.is_marked, grid.is_italic], -1
    ).reshape(-1, 4)
    return (normalised(patches) * 63).round().astype(np.int8), labels
