"""Scores the watcher on labelled clips. docs/watcher.md describes the labels file."""

import json
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

import click

from bunco_vision import Reading, RollWatcher
from bunco_vision.files import video_frames

_GRACE_S = 0.2  # labels mark settling and pick-up no more exactly than this


@click.command()
@click.argument("labels", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def clips(labels: Path) -> None:
    """Rolls counted, missed and invented in videos, and how soon after settling."""
    delays_ms, missed, invented, refused = [], 0, 0, Counter[str]()
    for name, clip in json.loads(labels.read_text()).items():
        watcher, rolls = RollWatcher(), list(clip["rolls"])
        for frame, seconds in video_frames(labels.parent / name):
            if not (reading := watcher.see(frame, seconds)):
                continue
            if reading.reason:
                refused[reading.reason.value] += 1
            elif roll := next((one for one in rolls if _is_roll(one, reading, seconds)), None):
                rolls.remove(roll)
                delays_ms.append(1000 * (seconds - roll["settled_s"]))
            else:
                invented += 1
                click.echo(f"invented: {reading} at {seconds:.2f} s of {name}")
        missed += len(rolls)
        for roll in rolls:
            click.echo(f"missed: {roll['dice']} at {roll['settled_s']:.2f} s of {name}")
    click.echo(f"\n{labels}\ncounted {len(delays_ms)}, missed {missed}, invented {invented}")
    click.echo(f"throws reported as not read: {dict(refused) or 'none'}")
    if delays_ms:
        click.echo(f"after settling: median {median(delays_ms):.0f} ms, worst {max(delays_ms):.0f}")


def _is_roll(roll: dict[str, Any], reading: Reading, seconds: float) -> bool:
    lying = roll["settled_s"] - _GRACE_S <= seconds <= roll["picked_up_s"] + _GRACE_S
    return bool(lying) and tuple(sorted(roll["dice"])) == reading.dice


if __name__ == "__main__":
    clips()
