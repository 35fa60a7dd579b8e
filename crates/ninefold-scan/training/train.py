"""Trains the digit model, and writes its weights as `src/read/network.rs` reads them."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from glyphs import Glyphs
from grids import EMPTY, OTHER, SMALL
from samples import samples

CLASSES = OTHER + 1
BATCH = 256
# The channels of each convolution, and whether its output is halved.
CONVOLUTIONS = [(16, True), (32, True), (48, False), (64, True)]
HIDDEN = 128
# The classes, the three flags, and an unused output that fills a vector.
OUTPUTS = 16


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for channels, is_halved in CONVOLUTIONS:
        layers += [nn.Conv2d(inputs, channels, 3, padding=1, bias=False)]
        layers += [nn.BatchNorm2d(channels), *[nn.MaxPool2d(2)] * is_halved, nn.ReLU()]
        inputs = channels
    dense = [nn.Linear(16 * inputs, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, OUTPUTS)]
    return nn.Sequential(*layers, nn.Flatten(), *dense).to(memory_format=torch.channels_last)


def data(name: str, grids: int, glyphs: Glyphs) -> tuple[Tensor, Tensor]:
    patches, labels = zip(*(samples(f"{name} {n}", glyphs) for n in range(grids)), strict=True)
    return torch.from_numpy(np.concatenate(patches)), torch.from_numpy(np.concatenate(labels))


def outputs(model: nn.Module, patches: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        return model(patches[:, None] / 63).float()


def loss(answers: Tensor, labels: Tensor) -> Tensor:
    classes = functional.cross_entropy(answers[:, :CLASSES], labels[:, 0])
    flags = answers[:, CLASSES : CLASSES + 3]
    return classes + functional.binary_cross_entropy_with_logits(flags, labels[:, 1:].float())


def train(model: nn.Module, patches: Tensor, labels: Tensor, epochs: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = len(labels) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, epochs * steps, pct_start=0.1)
    for epoch in range(epochs):
        for batch in torch.randperm(len(labels))[: steps * BATCH].split(BATCH):
            optimiser.zero_grad()
            loss(outputs(model, patches[batch]), labels[batch]).backward()
            optimiser.step()
            schedule.step()
        print(f"epoch {epoch + 1} of {epochs}", flush=True)


def report(model: nn.Module, patches: Tensor, labels: Tensor) -> None:
    answers = torch.cat([outputs(model, batch) for batch in patches.split(BATCH)])
    classes, is_handwritten = labels[:, 0], labels[:, 1] == 1
    is_right = answers[:, :CLASSES].argmax(1) == classes
    is_flag_right = (answers[:, CLASSES : CLASSES + 3] > 0) == labels[:, 1:]
    shares = {
        "empty cells": is_right[classes == EMPTY],
        "printed digits": is_right[(classes > EMPTY) & (classes < SMALL) & ~is_handwritten],
        "handwritten digits": is_right[is_handwritten],
        "cells with notes": is_right[classes == SMALL],
        "handwriting told from print": is_flag_right[:, 0],
        "cages and lines": is_flag_right[:, 1],
        "italics": is_flag_right[:, 2],
    }
    for name, outcomes in shares.items():
        print(f"{name}: {outcomes.float().mean():.2%}")


def packed(model: nn.Sequential) -> bytes:
    """For each layer: a scale for each output, their biases, and the weights as bytes."""
    layers = []
    for layer, following in zip(model, [*model[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            fused = fuse_conv_bn_eval(layer, following)
            layers.append((fused.weight, fused.bias))
        elif isinstance(layer, nn.Linear):
            side = 1 if layer.in_features == HIDDEN else 4
            layers.append((layer.weight.reshape(layer.out_features, -1, side, side), layer.bias))
    parts = []
    for weights, biases in layers:
        # By row, column and channel of the input, then by output.
        table = weights.permute(2, 3, 1, 0).flatten(0, 2).numpy()
        scales = np.abs(table).max(axis=0) / 127
        parts += [scales.astype("<f4"), biases.numpy().astype("<f4")]
        parts += [(table / scales).round().astype(np.int8)]
    return b"".join(part.tobytes() for part in parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that `fetch` has filled")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--grids", type=int, default=9_000)
    parser.add_argument("--epochs", type=int, default=5)
    arguments = parser.parse_args()

    # More threads would add up in another order.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    glyphs, model = Glyphs(arguments.sources), network()
    train(model, *data(f"train {arguments.seed}", arguments.grids, glyphs), arguments.epochs)
    model.eval()
    with torch.no_grad():
        arguments.weights.write_bytes(packed(model.requires_grad_(False)))
        report(model, *data(f"check {arguments.seed}", 300, glyphs))


if __name__ == "__main__":
    main()
