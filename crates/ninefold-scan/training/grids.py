"""Draws a grid as a newspaper or an app might, with a margin of one cell."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import cv2
import numpy as np

from glyphs import Glyphs, Pixels, is_italic, set_in

Colour = tuple[float, float, float]

CELL = 56
# The classes of a cell beside the digits 1 to 9, as in `src/read/network.rs`.
EMPTY, SMALL, OTHER = 0, 10, 11
WORDS = ["Sudoku", "the", "level", "of", "No.", "1284", "easy", "puzzle", "35", "in", "page", "row"]


@dataclass
class Style:
    is_screen: bool
    paper: Colour
    ink: Colour
    pen: Colour
    font: Path
    height: float
    stretch: float
    lift: float


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


def any_colour(rng: Random, low: float, high: float) -> Colour:
    return rng.uniform(low, high), rng.uniform(low, high), rng.uniform(low, high)


def any_style(rng: Random, glyphs: Glyphs, is_screen: bool) -> Style:
    paper = mixed((240, 238, 232), any_colour(rng, 170, 255), rng.random() ** 3)
    ink = mixed((25, 25, 25), any_colour(rng, 0, 150), rng.random() ** 3)
    pen = rng.choice([(35, 50, 160), (110, 110, 115), (40, 40, 50), (190, 40, 40), (140, 140, 140)])
    if is_screen and rng.random() < 0.45:
        paper, ink, pen = any_colour(rng, 10, 60), any_colour(rng, 190, 255), (110, 170, 250)
    height = rng.uniform(0.3, 0.85) if rng.random() < 0.35 else rng.uniform(0.45, 0.7)
    stretch = rng.uniform(0.55, 1.4) if rng.random() < 0.25 else rng.uniform(0.88, 1.12)
    lift = rng.gauss(0, 0.03)
    return Style(is_screen, paper, ink, pen, glyphs.font(rng), height, stretch, lift)


def stamp(page: Pixels, mask: Pixels, x: float, y: float, size: float, colour: Colour) -> None:
    """Prints a mask, `size` pixels high, about a centre."""
    height = max(2, round(size))
    width = max(1, round(mask.shape[1] * size / mask.shape[0]))
    left, top = round(x - width / 2), round(y - height / 2)
    if left < 0 or top < 0 or left + width > page.shape[1] or top + height > page.shape[0]:
        return
    cover = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA)[..., None]
    area = page[top : top + height, left : left + width]
    area += (np.array(colour, np.float32) - area) * cover


def write_line(rng: Random, page: Pixels, style: Style, y: float, size: float) -> None:
    x = rng.uniform(0, 30)
    while x < page.shape[1]:
        word = set_in(style.font, rng.choice(WORDS))
        scale = size / 60
        stamp(page, word, x + word.shape[1] * scale / 2, y, word.shape[0] * scale, style.ink)
        x += word.shape[1] * scale + size / 2


class Grid:
    """A drawing, and what is true of each cell."""

    def __init__(self, rng: Random, glyphs: Glyphs, style: Style, side: int) -> None:
        self.rng, self.glyphs, self.style, self.side = rng, glyphs, style, side
        self.page = np.empty(((side + 2) * CELL, (side + 2) * CELL, 3), np.float32)
        self.page[0] = style.paper
        self.page[1:] = self.page[0]
        self.classes = np.full((side, side), EMPTY)
        self.is_handwritten = np.zeros((side, side), bool)
        self.is_marked = np.zeros((side, side), bool)
        self.is_italic = np.zeros((side, side), bool)
        self.has_lines = False

    def at(self, col: float, row: float) -> tuple[int, int]:
        return round((col + 1) * CELL), round((row + 1) * CELL)

    def shade(self) -> None:
        rng, style = self.rng, self.style
        tint = mixed(style.paper, mixed(style.ink, any_colour(rng, 0, 255), 0.5), rng.random() / 2)
        by_box, share = rng.random() < 0.2, rng.choice([0, 0, 0.4 if style.is_screen else 0])
        inset, is_round = rng.choice([0, 0, 0.04, 0.08]), rng.random() < 0.1
        height, width = self.box()
        for row, col in np.ndindex(self.side, self.side):
            if by_box and (row // height + col // width) % 2:
                cv2.rectangle(self.page, self.at(col, row), self.at(col + 1, row + 1), tint, -1)
            elif rng.random() < share:
                first, last = (self.at(col + by, row + by) for by in (inset, 1 - inset))
                if is_round:
                    cv2.circle(self.page, self.at(col + 0.5, row + 0.5), CELL * 4 // 9, tint, -1)
                else:
                    cv2.rectangle(self.page, first, last, tint, rng.choice([-1, -1, -1, -1, 3]))

    def lay_tiles(self) -> None:
        """Bevelled tiles, some with a glow or a folded corner, as apps have them."""
        rng, style = self.rng, self.style
        ys, xs = np.indices((CELL, CELL), np.float32) / CELL - 0.5
        rim = np.maximum(abs(xs), abs(ys)) > rng.uniform(0.36, 0.46)
        bevel = rim * rng.uniform(-0.3, 0.3) + (xs + ys) * rng.uniform(-0.3, 0.3)
        for row, col in np.ndindex(self.side, self.side):
            x, y = self.at(col, row)
            glow = np.exp(-(xs**2 + ys**2) * 18) * rng.uniform(0.3, 0.7)
            shares = [bevel, bevel + 0.15, 0 * bevel, bevel + glow, (xs + ys < -0.5) * 0.35]
            share = rng.choices(shares, [8, 8, 4, 1, 1])[0][..., None]
            tile = self.page[y : y + CELL, x : x + CELL]
            tile += (np.array(style.ink, np.float32) - tile) * share

    def badge(self, col: float, row: float, width: float, height: float) -> Colour:
        """Puts a patch of colour about a point, and gives an ink that shows on it."""
        style, share = self.style, self.rng.choice([0.15, 0.3, 0.7, 0.9])
        first, last = (self.at(col + by * width, row + by * height) for by in (-0.5, 0.5))
        cv2.rectangle(self.page, first, last, mixed(style.paper, style.ink, share), -1)
        return style.ink if share < 0.5 else style.paper

    def box(self) -> tuple[int, int]:
        height = 3 if self.side == 9 else 2
        return height, self.side // height

    def rule(self) -> None:
        rng, style, side = self.rng, self.style, self.side
        dark = mixed(style.ink, any_colour(rng, 0, 200), rng.random() ** 4)
        if style.is_screen and rng.random() < 0.15:
            dark = (255 - dark[0], 255 - dark[1], 255 - dark[2])
        thin = rng.choice([1, 1, 1, 2, 2, 3])
        thick = thin + rng.choice([0, 1, 2, 2, 3, 4, 5])
        faint = mixed(dark, style.paper, rng.random() ** 2 * (0.9 if style.is_screen else 0.6))
        height, width = self.box()
        self.has_lines = True
        for across, down, weight, colour in [(1, 1, thin, faint), (width, height, thick, dark)]:
            start, end = CELL - weight // 2, (side + 1) * CELL - weight // 2 + weight
            for x in range(start, end, across * CELL):
                self.page[start:end, x : x + weight] = colour
            for y in range(start, end, down * CELL):
                self.page[y : y + weight, start:end] = colour

    def put(self, row: int, col: int, mask: Pixels, colour: Colour) -> None:
        style = self.style
        mask = np.asarray(cv2.resize(mask, None, fx=style.stretch, fy=1), np.float32)
        x, y = self.at(col + 0.5, row + 0.5 + style.lift)
        height = min(style.height, 0.85 * mask.shape[0] / mask.shape[1])
        stamp(self.page, mask, x, y, height * CELL, colour)

    def print_digit(self, row: int, col: int, digit: int, colour: Colour) -> None:
        self.put(row, col, set_in(self.style.font, str(digit)), colour)
        self.classes[row, col], self.is_italic[row, col] = digit, is_italic(self.style.font)

    def stress(self, row: int, col: int) -> None:
        """What an app puts by a digit that is wrong or selected."""
        rng, style = self.rng, self.style
        if rng.random() < 0.5:
            x, y = self.at(col + rng.uniform(0.75, 0.85), row + 0.5)
            stamp(self.page, set_in(style.font, "!"), x, y, style.height * CELL, style.ink)
        else:
            ends = (self.at(col + x, row + 0.56 + style.height / 2) for x in (0.3, 0.7))
            cv2.line(self.page, next(ends), next(ends), style.ink, rng.randint(1, 3))

    def write_digit(self, row: int, col: int, digit: int) -> None:
        rng, mask = self.rng, self.glyphs.handwritten(self.rng, digit)
        x, y = self.at(col + rng.gauss(0.5, 0.06), row + rng.gauss(0.5, 0.05))
        height = min(rng.uniform(0.42, 0.85), 0.85 * mask.shape[0] / mask.shape[1])
        stamp(
            self.page, mask * np.float32(rng.uniform(0.7, 1)), x, y, height * CELL, self.style.pen
        )
        self.classes[row, col], self.is_handwritten[row, col] = digit, True

    def put_other(self, row: int, col: int) -> None:
        """A letter, or a digit on its side or upside down where that makes it no digit."""
        rng, font = self.rng, self.style.font
        turns = rng.choice([0, 1, 2, 2, 3])
        text = rng.choice(["ACEFHKMNPRUVWXXX", "123456789", "23457", "123456789"][turns])
        self.put(row, col, np.rot90(set_in(font, text), turns).copy(), self.style.ink)
        self.classes[row, col] = OTHER

    def put_notes(self, row: int, col: int, digits: list[int], way: int) -> None:
        rng, style = self.rng, self.style
        size = rng.uniform(0.11, 0.22 if way == 1 else 0.29)
        stressed = rng.choice(digits) if rng.random() < 0.15 else None
        for index, digit in enumerate(digits):
            across = (index - (len(digits) - 1) / 2) * min(0.75 * size, 0.85 / len(digits))
            x, y = [
                (0.2 + 0.3 * ((digit - 1) % 3), 0.2 + 0.3 * ((digit - 1) // 3)),
                (0.5 + across, 0.5),
                (0.18 + 0.31 * (index % 3), 0.26 + 0.36 * (index // 3)),
            ][way]
            # Alone in the middle, a large note would be a small digit.
            size = min(size, 0.22) if digits == [5] else size
            if style.is_screen:
                mask = set_in(style.font, str(digit))
                colour = mixed(style.ink, style.paper, rng.uniform(0, 0.5))
                if digit == stressed:
                    colour = self.badge(col + x, row + y, 1.2 * size, 1.45 * size)
            else:
                mask, colour = self.glyphs.handwritten(rng, digit), style.pen
            stamp(self.page, mask, *self.at(col + x, row + y), size * CELL, colour)
        self.classes[row, col] = SMALL

    def walk(self, length: int, steps: list[tuple[int, int]]) -> list[tuple[int, int]]:
        path = [(self.rng.randrange(self.side), self.rng.randrange(self.side))]
        for down, across in self.rng.choices(steps, k=length):
            cell = (path[-1][0] + down, path[-1][1] + across)
            if cell not in path and min(cell) >= 0 and max(cell) < self.side:
                path.append(cell)
        return path

    def add_lines(self) -> None:
        """Thermometers, arrows, diagonals and the like."""
        rng, style = self.rng, self.style
        weight = rng.choice([1, 2, 3, 6, 10, 14, 18])
        strength = rng.uniform(0.15, 0.4) + 0.4 * (weight < 4) * rng.random()
        colour = mixed(style.paper, style.ink, strength)
        steps = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        paths = [self.walk(6, steps) for _ in range(8)]
        if rng.random() < 0.3:
            paths.append([(index, index) for index in range(self.side)])
        for path in (path for path in paths if len(path) > 1):
            points = [self.at(col + 0.5, row + 0.5) for row, col in path]
            cv2.polylines(self.page, [np.array(points)], False, colour, weight)
            if rng.random() < 0.6:
                cv2.circle(self.page, points[0], CELL * 3 // 8, colour, -1)
                if weight < 4:
                    cv2.circle(self.page, points[0], CELL * 3 // 8 - weight, style.paper, -1)
            for cell in path:
                self.is_marked[cell] = True

    def add_cages(self) -> None:
        rng, style = self.rng, self.style
        inset, dash, weight = rng.randint(3, 7), rng.randint(2, 6), rng.choice([1, 1, 2])
        outlines = np.zeros(self.page.shape[:2], np.uint8)
        for _ in range(25):
            cage = self.walk(4, [(0, 1), (1, 0), (0, -1), (-1, 0)])
            if any(self.is_marked[cell] for cell in cage):
                continue
            area = np.zeros_like(outlines)
            for row, col in cage:
                cv2.rectangle(area, self.at(col, row), self.at(col + 1, row + 1), 1, -1)
                self.is_marked[row, col] = True
            inner = cv2.erode(area, np.ones((2 * inset + 1, 2 * inset + 1), np.uint8))
            contours = cv2.findContours(inner, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
            cv2.drawContours(outlines, contours, -1, 1, weight)
            row, col = min(cage)
            total = set_in(style.font, str(rng.randint(3, 35)))
            stamp(self.page, total, *self.at(col + 0.22, row + 0.19), CELL * 0.16, style.ink)
        ys, xs = np.nonzero(outlines)
        is_dash = (ys + xs) // dash % 2 == 0
        self.page[ys[is_dash], xs[is_dash]] = mixed(style.ink, style.paper, rng.random() / 2)

    def add_dots(self) -> None:
        rng, style = self.rng, self.style
        radius = rng.randint(5, 9)
        for pair in (self.walk(1, [(0, 1), (1, 0)]) for _ in range(20)):
            if len(pair) == 1:
                continue
            (row, col), (next_row, next_col) = pair
            centre = self.at((col + next_col + 1) / 2, (row + next_row + 1) / 2)
            cv2.circle(self.page, centre, radius, style.ink, -1)
            if rng.random() < 0.6:
                cv2.circle(self.page, centre, radius - 1, style.paper, -1)
            if rng.random() < 0.2:
                cv2.circle(self.page, centre, radius + 2, style.paper, -1)
                stamp(self.page, set_in(style.font, rng.choice("XV")), *centre, 15, style.ink)
            self.is_marked[row, col] = self.is_marked[next_row, next_col] = True

    def show_through(self) -> None:
        """The print of the page's other side."""
        rng = self.rng
        back = np.zeros_like(self.page)
        style = replace(self.style, ink=(1, 1, 1))
        size = rng.choice([10, 14, 20, 40, 70])
        for y in range(rng.randrange(size, 60 + size), back.shape[0], size * 8 // 5):
            write_line(rng, back, style, y, size)
        self.page *= 1 - rng.uniform(0.02, 0.16) * cv2.blur(back[:, ::-1], (3, 3))
