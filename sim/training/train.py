"""Trains the reader's two networks on drawn dice alone, and writes them to bunco_vision/models.

The two learn side by side, on a core each. docs/reader.md has the command.
"""

import argparse
import multiprocessing
import pickle
import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from multiprocessing.pool import Pool
from pathlib import Path

import cv2
import examples
import numpy as np
import torch
from examples import Example
from lessons import CheckLesson, FinderLesson
from networks import Check, Finder, export, exported_check
from scenes import Scene, scene
from teaching import Schedule, Teacher

from bunco_sim.drawing.surfaces import Chance

SEED = 1
SCENES_A_LOT = 100
LOTS, FANCY_LOTS, SHOP_LOTS = range(300), range(300, 330), range(330, 370)
FINDER = Schedule(steps=20_000, batch=32, rate=0.008, decay=0.08)
CHECK = Schedule(steps=42_000, batch=128, rate=0.008, decay=0.08)
POLISH = Schedule(steps=9_000, batch=128, rate=0.001, decay=0)
MODELS = Path(__file__).parents[2] / "vision" / "bunco_vision" / "models"

Cutter = Callable[[Scene, Chance], Iterable[Example]]


def draw(work: Path, lot: int) -> None:
    if not (kept := work / f"{lot}.pickle").exists():
        numbers = range(lot * SCENES_A_LOT, (lot + 1) * SCENES_A_LOT)
        kind = lot in FANCY_LOTS, lot in SHOP_LOTS
        kept.write_bytes(pickle.dumps([scene(SEED, number, *kind) for number in numbers]))


def drawn(work: Path, lots: range) -> Iterator[Scene]:
    for lot in lots:
        yield from pickle.loads((work / f"{lot}.pickle").read_bytes())


def close_ups(work: Path, cut: Cutter, lots: range = LOTS) -> list[Example]:
    chance = np.random.default_rng([SEED, 0, 2])
    return [example for one in drawn(work, lots) for example in cut(one, chance)]


def start_afresh() -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    random.seed(SEED)
    torch.manual_seed(SEED)


def train_finder(work: Path) -> list[Example]:
    """Returns the mistakes that it still makes, for the check to learn from."""
    start_afresh()
    finder = Finder()
    Teacher(finder, FINDER).teach(FinderLesson(list(map(examples.for_finder, drawn(work, LOTS)))))
    export(finder, MODELS / "finder.onnx")
    return close_ups(work, examples.mistakes)


def train_check(work: Path, mistakes: Callable[[], list[Example]]) -> None:
    start_afresh()
    check = Check()
    teacher, known = Teacher(check, CHECK), close_ups(work, examples.for_check)
    for tenth in range(1, 11):
        if tenth == 6:  # by now the finder is done
            known += mistakes()
        teacher.teach(CheckLesson(known), until=tenth / 10)
        export(check, work / "check.onnx")


def polish_check(work: Path, pool: Pool) -> None:
    """A gentler round, with fancy dice, the shop's, and more of the finder's mistakes."""
    jobs = [
        (work, examples.mistakes, LOTS[:200]),
        (work, examples.for_check, LOTS[150:]),
        (work, examples.for_check, FANCY_LOTS),
        (work, examples.for_check, SHOP_LOTS),
    ]
    mistakes, usual, fancy, shop = pool.starmap(close_ups, jobs, chunksize=1)
    start_afresh()
    check = exported_check(work / "check.onnx")
    lesson = CheckLesson(list(filter(examples.can_be_seen, mistakes + usual + shop + 2 * fancy)))
    Teacher(check, POLISH).teach(lesson)
    export(check, MODELS / "check.onnx")


def main(work: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    with multiprocessing.get_context("spawn").Pool(initializer=start_afresh) as pool:
        pool.map(partial(draw, work), [*LOTS, *FANCY_LOTS, *SHOP_LOTS], chunksize=1)
        train_check(work, pool.apply_async(train_finder, [work]).get)
        polish_check(work, pool)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="keeps the scenes; empty it if the drawing changes")
    main(parser.parse_args().work)
