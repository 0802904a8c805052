"""Trains the reader's two networks on drawn dice alone, and writes them to bunco_vision/models.

It draws on every core, and learns on a GPU if there is one. docs/reader.md has the commands.
"""

import argparse
import multiprocessing
import pickle
import random
import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import cv2
import examples
import numpy as np
import torch
from lessons import CheckLesson, FinderLesson
from networks import Check, Finder, export, load
from scenes import SIDE, Scene, scene

from bunco_sim.drawing.camera import Array
from bunco_vision import check

SEED = 1
LOT = 100  # scenes, drawn by one worker in one go
MODELS = Path(__file__).parents[2] / "vision" / "bunco_vision" / "models"


class Schedule(NamedTuple):
    steps: int
    batch: int
    rate: float


class Recipe(NamedTuple):
    lots: int
    finder: Schedule
    check: Schedule


AFRESH = Recipe(600, Schedule(20_000, 192, 5e-3), Schedule(30_000, 1024, 5e-3))
REFINING = Recipe(50, Schedule(5000, 12, 7e-4), Schedule(5000, 96, 4e-4))


def drawn(work: Path, lot: int) -> list[Scene]:
    kept = work / f"{lot}.pickle"
    if not kept.exists():
        kept.write_bytes(pickle.dumps([scene(SEED, lot * LOT + n) for n in range(LOT)]))
    return pickle.loads(kept.read_bytes())


def finder_examples(work: Path, lot: int) -> list[Array]:
    return _stacked(map(examples.for_finder, drawn(work, lot)))


def check_examples(work: Path, lot: int) -> list[Array]:
    chance = np.random.default_rng([SEED, lot, 2])
    return _stacked(pair for one in drawn(work, lot) for pair in examples.for_check(one, chance))


def _stacked(pairs: Iterable[tuple[Array, Array]]) -> list[Array]:
    return [np.stack(column) for column in zip(*pairs, strict=True)]


def gathered(lots: Iterable[list[Array]], device: torch.device) -> list[torch.Tensor]:
    moved = [[torch.from_numpy(column).to(device) for column in lot] for lot in lots]
    return [torch.cat(column) for column in zip(*moved, strict=True)]


def teach(network: torch.nn.Module, lesson: FinderLesson | CheckLesson, plan: Schedule) -> None:
    device, start = lesson.truths.device, time.monotonic()
    network.to(device, memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.99), weight_decay=0.05, fused=True
    )
    pace = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        plan.rate,
        plan.steps,
        pct_start=0.03,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    total = torch.zeros((), device=device)
    for step in range(1, plan.steps + 1):
        pictures, truths = lesson.batch(plan.batch)
        with torch.autocast(device.type, torch.bfloat16):
            answers = network(pictures.contiguous(memory_format=torch.channels_last))
        loss = lesson.loss(answers.float(), truths)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        pace.step()
        total += loss.detach()
        if step % 500 == 0:
            name, spent_s = type(network).__name__, time.monotonic() - start
            print(f"{name} {step}: loss {total.item() / 500:.3f}, {spent_s:.0f} s", flush=True)
            total.zero_()


def main(work: Path, refine: Path | None) -> None:
    work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    random.seed(SEED)
    torch.manual_seed(SEED)
    recipe, finder, checker = REFINING if refine else AFRESH, Finder(), Check()
    if refine:
        load(finder, refine / "finder.onnx")
        load(checker, refine / "check.onnx")
    with multiprocessing.get_context("fork").Pool() as pool:
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        lots = pool.imap(partial(finder_examples, work), range(recipe.lots))
        teach(finder, FinderLesson(*gathered(lots, device)), recipe.finder)
        export(finder, SIDE // 2, MODELS / "finder.onnx")
        # Only now, since the check learns from the new finder's mistakes.
        lots = pool.imap(partial(check_examples, work), range(recipe.lots))
        teach(checker, CheckLesson(*gathered(lots, device)), recipe.check)
        export(checker, check.SIDE, MODELS / "check.onnx")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="keeps the scenes; empty it if the drawing changes")
    parser.add_argument("--refine", type=Path, help="start from the weights in this folder")
    main(**vars(parser.parse_args()))
