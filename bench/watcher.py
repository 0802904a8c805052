"""Scores the watcher on clips, in a good room and in bad ones. docs/reader.md says how."""

import json
import runpy
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict
from itertools import islice
from math import inf
from pathlib import Path
from statistics import mean, median
from typing import Any

import click
import cv2

from bunco_sim.drawing import conditions, habits
from bunco_sim.drawing.tray import Frames
from bunco_vision import RollWatcher
from bunco_vision.files import BadFile, video_frames
from bunco_vision.replay import TimedReading, replay

Label = dict[str, Any]
Clips = dict[Path, list[Label]]

_GRACE_S = 0.2  # labels mark settling and pick-up no more exactly than this
_FPS = 30


def _ringing(frames: Frames, rolls: list[Label]) -> Frames:
    knocks = [at for roll in rolls for at in (roll["settled_s"] - 0.35, roll["picked_up_s"] + 0.2)]
    return conditions.ringing_mast(frames, knocks)


def _party(frames: Frames, rolls: list[Label]) -> Frames:
    lit = conditions.dim_lamp(conditions.flickering_lamp(_ringing(frames, rolls)))
    return conditions.pi_camera(lit)


_CONDITIONS: dict[str, Callable[[Frames, list[Label]], Frames]] = {
    "clean": lambda frames, _: frames,
    "wobble": _ringing,
    "flicker": lambda frames, _: conditions.flickering_lamp(frames),
    "webcam": lambda frames, _: conditions.hunting_webcam(frames),
    "dim": lambda frames, _: conditions.dim_lamp(frames),
    "distant": lambda frames, _: conditions.distant_webcam(frames),
    "phone": lambda frames, _: conditions.uneven_phone(conditions.hunting_webcam(frames)),
    "slow-pi": lambda frames, _: conditions.pi_camera(frames),
    "party": _party,
}
_ON_A_SLOW_PI = "slow-pi", "party"


@click.command()
@click.argument("labels", type=click.Path(exists=True, path_type=Path), required=False)
@click.option("--only", multiple=True, type=click.Choice(list(_CONDITIONS)), help="Conditions.")
@click.option("--clips", "count", type=click.IntRange(1), default=6, help="How many to draw.")
@click.option("--cup", is_flag=True, help="Draw players who use a dice cup.")
@click.option("--seed", type=click.IntRange(0), default=100, help="Of the first drawn clip.")
@click.option("--slowdown", type=click.FloatRange(1), default=25, help="Of the slow Pi.")
@click.option(
    "--against",
    type=click.Path(exists=True, dir_okay=False),
    help="A Python file with read_dice(frame), to compare speed with.",
)
def main(
    labels: Path | None,
    only: tuple[str, ...],
    count: int,
    cup: bool,
    seed: int,
    slowdown: float,
    against: str | None,
) -> None:
    """Score the clips in LABELS (a labels.json, or a folder of them), or else drawn clips."""
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory(prefix="bunco-bench-") as scratch:
        found = sorted(labels.rglob("labels.json")) if labels and labels.is_dir() else [labels]
        if not found:
            click.echo(f"There is no labels.json under {labels}.")
        for file in found:
            click.echo(f"\n{file or f'{count} drawn clips'}")
            seeds, throws = range(seed, seed + count), habits.CUPS if cup else habits.THROWS
            clips = _labelled(file) if file else _drawn(Path(scratch), seeds, throws)
            try:
                for name in only or _CONDITIONS:
                    click.echo(_score(clips, name, slowdown if name in _ON_A_SLOW_PI else 0))
                click.echo(_cost(clips, against))
            except BadFile as error:
                raise click.ClickException(f"a video cannot be played: {error}") from None


def _labelled(file: Path) -> Clips:
    try:
        listed = json.loads(file.read_text(encoding="utf-8"))
        return {file.parent / name: clip["rolls"] for name, clip in listed.items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise click.ClickException(f"{file} is not in the form that docs/reader.md gives") from None


def _drawn(folder: Path, seeds: range, throws: tuple[str, ...]) -> Clips:
    clips = {}
    for seed in seeds:
        path, rolls = folder / f"{seed}.avi", list[habits.TrueRoll]()
        video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), _FPS, (640, 480))
        for frame, _ in habits.clip(
            seed, rolls, fps=_FPS, throws=throws, lean=0.45 * (seed % 3 == 2)
        ):
            video.write(frame)
        video.release()
        clips[path] = [asdict(roll) for roll in rolls]
    return clips


def _score(clips: Clips, condition: str, slowdown: float) -> str:
    count, delays_ms = Counter[str](), []
    for path, rolls in clips.items():
        frames = _CONDITIONS[condition](video_frames(path), rolls)
        said = list(replay(frames, lambda: slowdown * time.thread_time(), offers=True))
        for verdict, roll, one in _verdicts(rolls, said):
            count[verdict] += 1
            if verdict == "counted" and roll and one:
                delays_ms.append(1000 * (one.ready_s - roll["settled_s"]))
                if roll.get("side") and one.reading.side:
                    count["right" if one.reading.side == roll["side"] else "wrong"] += 1
            else:
                at = f"{one.frame_s:.2f} s ({one.reading})" if one else f"{roll}"
                click.echo(f"  {verdict}: {path.name} at {at}", err=True)
    verdicts = "counted", "refused", "silent", "invented", "false alarms", "offered"
    line = ", ".join(f"{verdict} {count[verdict]}" for verdict in verdicts)
    delay = f"; median {median(delays_ms):.0f} ms" if delays_ms else ""
    return f"{condition:8} {line}; sides right {count['right']}, wrong {count['wrong']}{delay}"


def _verdicts(
    rolls: list[Label], said: list[TimedReading]
) -> Iterator[tuple[str, Label | None, TimedReading | None]]:
    """What became of each roll, and then whatever else was said."""
    left = [one for one in said if not one.reading.placed]
    offers = [one for one in said if one.reading.placed]
    next_starts = [*(roll["settled_s"] - _GRACE_S for roll in rolls[1:]), inf]
    for roll, until_s in zip(rolls, next_starts, strict=False):
        own = [one for one in left if roll["settled_s"] - _GRACE_S <= one.frame_s < until_s]
        right = [
            one
            for one in own
            if one.reading.dice == tuple(sorted(roll["dice"]))
            and one.frame_s <= roll["picked_up_s"] + _GRACE_S
        ]
        answer = next(iter(right or [one for one in own if not one.reading.dice]), None)
        if answer:
            left.remove(answer)
        offered = any(
            roll["settled_s"] - _GRACE_S <= one.frame_s < until_s
            and one.reading.dice == tuple(sorted(roll["dice"]))
            for one in offers
        )
        yield (
            "counted" if right else "offered" if offered else "refused" if answer else "silent",
            roll,
            answer,
        )
    for one in left:
        yield "invented" if one.reading.dice else "false alarms", None, one


def _cost(clips: Clips, against: str | None) -> str:
    """The other reader takes every tenth frame in turn, so that a busy machine slows both alike."""
    other = runpy.run_path(against)["read_dice"] if against else None
    own, theirs = [], []
    for path in islice(clips, 4):
        watcher = RollWatcher()
        for index, (frame, seconds) in enumerate(video_frames(path)):
            own.append(_cpu_ms(watcher.see, frame, seconds))
            if other and index % 10 == 0:
                theirs.append(_cpu_ms(other, frame))
    ratio = f", {mean(own) / mean(theirs):.2f} x the other's read" if theirs else ""
    return f"CPU time for each frame, on one thread: {mean(own or [0]):.2f} ms{ratio}"


def _cpu_ms(work: Callable[..., object], *arguments: object) -> float:
    start = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - start)


if __name__ == "__main__":
    main()
