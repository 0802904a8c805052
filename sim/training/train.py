"""Trains the reader's two networks on drawn dice alone, and writes them to bunco_vision/models.

    pip install torch onnx
    python sim/training/train.py WORK_FOLDER [finder] [check]

The drawn scenes are kept in WORK_FOLDER. Train the check again whenever the finder changes.
"""

import pickle
import sys
from pathlib import Path

import cv2
import torch
from lessons import CheckLesson, FinderLesson
from networks import Check, Finder, export
from scenes import Scene, scene

SEED = 1
LOTS, LOT = 9, 2000
FINDER_STEPS, CHECK_STEPS = 12_000, 22_000
MODELS = Path(__file__).parents[2] / "vision" / "bunco_vision" / "models"


def drawn(work: Path) -> list[Scene]:
    work.mkdir(parents=True, exist_ok=True)
    scenes = []
    for lot in range(LOTS):
        kept = work / f"scenes-{lot}.pickle"
        if not kept.exists():
            kept.write_bytes(pickle.dumps([scene(SEED, lot * LOT + n) for n in range(LOT)]))
        scenes += pickle.loads(kept.read_bytes())
    return scenes


def teach(network: torch.nn.Module, lesson: FinderLesson | CheckLesson, steps: int) -> None:
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    pace = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, steps, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    total = 0.0
    for step in range(1, steps + 1):
        pictures, truths = lesson.batch()
        answers = network(pictures.contiguous(memory_format=torch.channels_last))
        loss = lesson.loss(answers, truths)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        pace.step()
        total += loss.item()
        if step % 500 == 0:
            print(f"{type(network).__name__} {step}/{steps}: loss {total / 500:.3f}", flush=True)
            total = 0


def main(work: Path, wanted: list[str]) -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    scenes = drawn(work)
    if "finder" in wanted:
        torch.manual_seed(SEED)
        teach(finder := Finder(), FinderLesson(scenes), FINDER_STEPS)
        export(finder, 192, MODELS / "finder.onnx")
    if "check" in wanted:
        torch.manual_seed(SEED)
        teach(check := Check(), CheckLesson(scenes, SEED), CHECK_STEPS)
        export(check, 48, MODELS / "check.onnx")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= {"finder", "check"}:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:] or ["finder", "check"])
