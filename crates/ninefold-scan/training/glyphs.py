"""Digits and letters as masks of ink, from fonts, from MNIST and from pen strokes."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels = NDArray[np.float32]

HAND_PACKAGES = {"fonts-breip", "fonts-bwht", "fonts-humor-sans", "fonts-kristi"}
# Some are hairlines, and some have no digits.
SKIPPED_FACES = ("Hairline", "Thin", "ExtraLight", "chorus", "math", "Tamil")

# The ways of writing each digit. A way is strokes parted by `;`, a stroke is points `xy` on a
# 10 by 10 board, and a point that comes twice is a corner. MNIST lacks the European ways.
STROKES = {
    1: ["50 59", "14 60 60 69", "22 50 50 59; 29 89", "06 60 60 59"],
    2: ["12 40 72 55 19 19 89", "12 40 72 57 29 17 37 69 99", "10 70 70 19 19 99"],
    3: ["11 40 72 34 34 76 59 18", "10 70 70 34 34 76 59 18"],
    4: ["30 16 16 96; 63 69", "60 06 06 96; 60 69", "10 14 45 85; 80 79", "40 16 46 96; 64 59"],
    5: ["80 20 20 14 14 54 86 59 18", "20 24 24 64 77 49 18; 20 90", "80 31 23 65 68 19"],
    6: ["70 32 16 39 78 75 45 17", "60 24 28 59 87 55 27"],
    7: ["10 80 80 39", "10 80 80 49; 25 95", "12 10 10 80 80 59", "01 40 80 80 39; 25 84"],
    8: ["71 40 12 45 77 49 17 44 81", "40 22 44 72 40; 44 17 49 87 44"],
    9: ["71 40 12 34 72 71 71 69", "71 40 12 34 72 71 71 77 49 18", "80 30 13 44 81 81 39"],
}


@cache
def is_italic(font: Path) -> bool:
    name = f"{font.name} {ImageFont.truetype(font).getname()[1]}".lower()
    return "italic" in name or "oblique" in name


def trimmed(mask: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect((mask > 0.1).astype(np.uint8))
    return mask[y : y + height, x : x + width]


@cache
def set_in(font: Path, text: str) -> Pixels:
    """A text in a font, with figures about 60 pixels high."""
    canvas = Image.new("L", (80 * len(text) + 80, 200))
    ImageDraw.Draw(canvas).text((40, 30), text, 255, ImageFont.truetype(font, 84))
    return trimmed(np.asarray(canvas, np.float32) / np.float32(255)).copy()


def stroked(rng: Random, digit: int) -> Pixels:
    canvas = np.zeros((130, 130), np.uint8)
    width, pen = rng.uniform(5, 8), rng.randint(4, 9)
    for stroke in rng.choice(STROKES[digit]).split(";"):
        names = stroke.split()
        moved = {
            name: (int(name[0]) + rng.gauss(0, 0.45), int(name[1]) + rng.gauss(0, 0.4))
            for name in names
        }
        points = np.array([moved[name] for name in names]) * (width, 9) + 24
        for _ in range(3):
            middles = (points[:-1] + points[1:]) / 2
            # The four-point scheme: a smooth curve through the points.
            padded = np.vstack([points[:1], points, points[-1:]])
            middles += (2 * middles - padded[:-3] - padded[3:]) / 16
            points = np.insert(points, range(1, len(points)), middles, axis=0)
        cv2.polylines(canvas, [points.round().astype(np.int32)], False, 255, pen, cv2.LINE_AA)
    return trimmed(canvas.astype(np.float32) / np.float32(255))


def slanted(mask: Pixels, slant: float) -> Pixels:
    height, width = mask.shape
    shear = np.array([[1, -slant, max(slant, 0) * height], [0, 1, 0]])
    sheared = cv2.warpAffine(mask, shear, (width + int(abs(slant) * height) + 1, height))
    return trimmed(np.asarray(sheared, np.float32))


class Glyphs:
    """What `fetch` has put in a folder."""

    def __init__(self, folder: Path) -> None:
        self.families: list[list[Path]] = []
        self.hands: list[Path] = []
        for package in sorted((folder / "fonts").iterdir()):
            faces = [
                face
                for face in sorted(package.rglob("*.[ot]tf"))
                if not face.is_symlink() and not any(word in face.name for word in SKIPPED_FACES)
            ]
            if package.name in HAND_PACKAGES:
                self.hands += faces
            else:
                # The large collections hold the look-alikes of Helvetica, Arial and Times.
                is_usual = package.name in ("fonts-texgyre", "fonts-liberation2")
                self.families += [faces] * (5 if is_usual else 1)
        data = folder / "package" / "data"
        images = np.fromfile(data / "train-images-idx3-ubyte", np.uint8, offset=16)
        labels = np.fromfile(data / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.mnist = [images.reshape(-1, 28, 28)[labels == digit] for digit in range(10)]

    def font(self, rng: Random, upright: float = 0.9) -> Path:
        """A font, which at least that share of the time is an upright one."""
        family = rng.choice(self.families)
        uprights = [face for face in family if not is_italic(face)]
        return rng.choice(uprights if rng.random() < upright else family)

    def handwritten(self, rng: Random, digit: int) -> Pixels:
        source = rng.random()
        if source < 0.45:
            mask = stroked(rng, digit)
        elif source < 0.52:
            mask = set_in(rng.choice(self.hands), str(digit))
        else:
            sample = self.mnist[digit][rng.randrange(len(self.mnist[digit]))]
            large = cv2.resize(
                sample.astype(np.float32) / 255, (112, 112), interpolation=cv2.INTER_CUBIC
            )
            # A ballpoint's line is thinner than those of MNIST.
            edge = rng.uniform(0.35, 0.75) * large.max()
            mask = trimmed(np.clip((large - edge) * 6, 0, 1).astype(np.float32))
        return slanted(mask, rng.gauss(0.05, 0.13))
