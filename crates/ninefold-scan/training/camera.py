"""What light, a lens and a JPEG encoder do to a page."""

from random import Random

import cv2
import numpy as np

from glyphs import Pixels


def smooth_noise(rng: Random, knots: int, height: int, width: int) -> Pixels:
    """Hills and valleys, from about -1 to 1."""
    coarse = np.array([[rng.uniform(-1, 1) for _ in range(knots)] for _ in range(knots)])
    return np.asarray(
        cv2.resize(coarse.astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    )


def lit(rng: Random, page: Pixels) -> Pixels:
    height, width = page.shape[:2]
    light = 1 + rng.uniform(0, 0.25) * smooth_noise(rng, rng.randint(2, 5), height, width)
    if rng.random() < 0.3:
        shadow = np.clip(smooth_noise(rng, 3, height, width) * rng.uniform(2, 40), 0, 1)
        light *= 1 - rng.uniform(0.15, 0.6) * shadow
    light *= rng.uniform(0.45, 1.05)
    haze = rng.uniform(0, 0.4)
    return np.asarray((page * (1 - haze) + 200 * haze) * np.atleast_3d(light), np.float32)


def photographed(rng: Random, page: Pixels, cell: float) -> Pixels:
    """A page of one channel or three, whose cells are `cell` pixels wide."""
    image = lit(rng, page)
    blur = 0.4 + cell * 0.075 * rng.random() ** 2
    if rng.random() < 0.25:
        shake = np.zeros((21, 21), np.float32)
        reach = min(10, cell * 0.08)
        x, y = (round(rng.uniform(-reach, reach)) for _ in range(2))
        cv2.line(shake, (10 - x, 10 - y), (10 + x, 10 + y), 1)
        image = np.asarray(cv2.filter2D(image, -1, shake / shake.sum()))
        blur = 0.4 + (blur - 0.4) / 2
    image = np.asarray(cv2.GaussianBlur(image, (0, 0), blur))
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(image.shape, np.float32)
    image += cv2.GaussianBlur(grain, (0, 0), rng.uniform(0.3, 1.2)) * rng.uniform(1, 9)
    if rng.random() < 0.5:
        image += rng.uniform(0.3, 1.5) * (image - cv2.GaussianBlur(image, (0, 0), 1.5))
    return compressed(image, rng.randint(35, 95))


def compressed(image: Pixels, quality: int) -> Pixels:
    levels = np.clip(image, 0, 255).astype(np.uint8)
    data = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_UNCHANGED), np.float32)
