"""Measures the dice reader's accuracy and speed. docs/reader.md describes the labels files."""

import csv
import runpy
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import mean

import click
import cv2

from bunco_vision import read_dice
from bunco_vision.files import BadFile, load_picture
from bunco_vision.reading import Picture, Reading

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_AGAINST = click.option(
    "--against", type=_FILE, help="A Python file with read_dice(frame), to compare speed with."
)


@click.group(help=__doc__)
def main() -> None:
    cv2.setNumThreads(1)


@main.command()
@click.argument("labels", type=_FILE)
def stills(labels: Path) -> None:
    """Right, refused and wrong pictures, by group."""
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    with labels.open(encoding="utf-8-sig", newline="") as lines:
        rows = list(csv.DictReader(lines))
    if not rows or not {"file", "dice"} <= rows[0].keys():
        raise click.ClickException(f"{labels} needs rows under the columns file and dice")
    for row in rows:
        truth = tuple(sorted(int(face) for face in row["dice"].split()))
        expected = int(row.get("expect") or len(truth) or 3)
        reading = read_dice(_picture(labels.parent / row["file"]), expected)
        verdict = _verdict(reading, truth)
        if verdict == "wrong":
            click.echo(f"wrong: {row['file']} was read as {reading}")
        view = f" ({row['view']})" if row.get("view") else ""
        if name := row.get("category") or row.get("source"):
            groups[name + view][verdict] += 1
        groups[("ALL readable" if truth else "ALL to refuse") + view][verdict] += 1
    click.echo(f"\n{labels}")
    _table(groups)


@main.command()
@click.argument("folder", type=_FOLDER)
@_AGAINST
def speed(folder: Path, against: Path | None) -> None:
    """CPU time on one thread, for the JPEGs under a folder."""
    readers = [read_dice, *([runpy.run_path(str(against))["read_dice"]] if against else [])]
    # In turn on each picture, so that a busy machine slows both alike. The first call loads.
    frames = map(_picture, sorted(folder.rglob("*.jpg")))
    times = [[_cpu_ms(reader, frame) for reader in readers] for frame in frames][1:]
    costs = {"a read": mean(row[0] for row in times)} if times else {}
    click.echo(f"\n{folder}: CPU time on one thread, OpenCV {cv2.__version__}")
    for name, cost in costs.items():
        ratio = f", {cost / mean(row[1] for row in times):.2f} x" if against and times else ""
        click.echo(f"{name}: {cost:.2f} ms{ratio}")


@main.command()
@click.option("--throws", "count", type=click.IntRange(1), default=20_000, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=2, show_default=True)
def drawn(count: int, seed: int) -> None:
    """Fresh drawn throws, in random dice, floors, lights and cameras."""
    sys.path.insert(0, str(Path(__file__).parents[1] / "sim" / "training"))  # not installed
    from throws import throws

    verdicts, reasons, spent_s = Counter[str](), Counter[str](), 0.0
    for frame, faces in islice(throws(seed), count):
        start = time.process_time()
        reading = read_dice(frame)
        spent_s += time.process_time() - start
        verdicts[_verdict(reading, faces)] += 1
        reasons.update([reading.reason.value] if reading.reason else [])
    click.echo()
    _table({f"{count} drawn throws": verdicts})
    click.echo(f"refused as: {dict(reasons.most_common())}")
    click.echo(f"a read: {1000 * spent_s / count:.2f} ms of CPU time on one thread")


@main.command("all")
@click.argument("folder", type=_FOLDER, required=False)
@_AGAINST
@click.pass_context
def everything(context: click.Context, folder: Path | None, against: Path | None) -> None:
    """Every labels file under a folder, then speed. With no folder, 500 drawn throws."""
    if folder is None:
        context.invoke(drawn, count=500)
        return
    found = sorted(folder.rglob("labels.csv"))
    if not found:
        raise click.ClickException(f"no labels.csv under {folder}")
    for labels in found:
        context.invoke(stills, labels=labels)
    context.invoke(speed, folder=folder, against=against)


def _picture(path: Path) -> Picture:
    try:
        return load_picture(path)
    except BadFile as error:
        raise click.ClickException(f"{path}: {error}") from None


def _verdict(reading: Reading, truth: tuple[int, ...]) -> str:
    return "refused" if reading.dice is None else "right" if reading.dice == truth else "wrong"


def _cpu_ms(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def _table(groups: dict[str, Counter[str]]) -> None:
    click.echo(f"{'':28}{'right':>8}{'refused':>8}{'wrong':>8}")
    for name in sorted(groups, key=lambda name: (name.startswith("ALL"), name)):
        counts = (groups[name][verdict] for verdict in ("right", "refused", "wrong"))
        click.echo(f"{name:28}" + "".join(f"{count:8}" for count in counts))


if __name__ == "__main__":
    main()
