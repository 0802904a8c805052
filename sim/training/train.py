"""Trains the reader's two networks on drawn dice alone, and writes them to bunco_vision/models.

The two learn side by side, on a core each. docs/reader.md has the command.
"""

import argparse
import multiprocessing
import pickle
import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from multiprocessing.pool import Pool
from pathlib import Path

import cv2
import examples
import numpy as np
import torch
from examples import Example
from lessons import CheckLesson, FinderLesson
from networks import Check, Finder, export, exported
from scenes import Kind, Scene, scene
from teaching import Schedule, Teacher

from bunco_sim.drawing.surfaces import Chance

SEED = 1
SCENES_A_LOT = 100
LOTS = range(300)
SPECIAL = {
    Kind.FANCY: [*range(300, 330), *range(410, 450)],
    Kind.SHOP: range(330, 370),
    Kind.SHADED: range(370, 410),
}
POLISH_LOTS = [*LOTS[:130], *chain(*SPECIAL.values())]
FINDER = Schedule(steps=20_000, batch=32, rate=0.008, decay=0.08)
CHECK = Schedule(steps=42_000, batch=128, rate=0.008, decay=0.08)
FINDER_POLISH = Schedule(steps=4_000, batch=32, rate=0.0005, decay=0)
CHECK_POLISH = Schedule(steps=15_000, batch=128, rate=0.0007, decay=0)
MODELS = Path(__file__).parents[2] / "vision" / "bunco_vision" / "models"

Cutter = Callable[[Scene, Chance], Iterable[Example]]


def draw(work: Path, lot: int) -> None:
    if not (kept := work / f"{lot}.pickle").exists():
        numbers = range(lot * SCENES_A_LOT, (lot + 1) * SCENES_A_LOT)
        kind = next((kind for kind, lots in SPECIAL.items() if lot in lots), Kind.USUAL)
        kept.write_bytes(pickle.dumps([scene(SEED, number, kind) for number in numbers]))


def drawn(work: Path, lots: Iterable[int]) -> Iterator[Scene]:
    for lot in lots:
        yield from pickle.loads((work / f"{lot}.pickle").read_bytes())


def close_ups(work: Path, cut: Cutter, lots: Iterable[int] = LOTS) -> list[Example]:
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
        export(check, MODELS / "check.onnx")


def polish_finder(work: Path) -> None:
    start_afresh()
    finder = exported(Finder(), MODELS / "finder.onnx")
    scenes = drawn(work, [*POLISH_LOTS, *SPECIAL[Kind.SHOP]])
    Teacher(finder, FINDER_POLISH).teach(FinderLesson(list(map(examples.for_finder, scenes))))
    export(finder, MODELS / "finder.onnx")


def polish(work: Path, pool: Pool) -> None:
    """A gentler round, with the special scenes and more of the finder's mistakes."""
    jobs = [
        (work, examples.mistakes, POLISH_LOTS),
        (work, examples.for_check, [*POLISH_LOTS, *SPECIAL[Kind.FANCY]]),
    ]
    known = list(filter(examples.can_be_seen, chain(*pool.starmap(close_ups, jobs, chunksize=1))))
    start_afresh()
    check = exported(Check(), MODELS / "check.onnx")
    polishing = pool.apply_async(polish_finder, [work])
    Teacher(check, CHECK_POLISH).teach(CheckLesson(known))
    polishing.get()
    export(check, MODELS / "check.onnx")


def main(work: Path, only_polish: bool) -> None:
    work.mkdir(parents=True, exist_ok=True)
    with multiprocessing.get_context("spawn").Pool(initializer=start_afresh) as pool:
        lots = {*POLISH_LOTS, *([] if only_polish else LOTS)}
        pool.map(partial(draw, work), sorted(lots), chunksize=1)
        if not only_polish:
            train_check(work, pool.apply_async(train_finder, [work]).get)
        polish(work, pool)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="keeps the scenes; empty it if the drawing changes")
    parser.add_argument("--only-polish", action="store_true", help="go on from the shipped weights")
    main(**vars(parser.parse_args()))
