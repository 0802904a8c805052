"""Measures the dice reader's accuracy and speed. docs/reader.md describes the labels files."""

import csv
import runpy
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from math import ceil
from multiprocessing import Pool
from pathlib import Path
from statistics import mean

import click
import cv2

from bunco_vision import read_dice
from bunco_vision.files import BadFile, load_picture
from bunco_vision.reading import Picture, Reading, Reason

sys.path.insert(0, str(Path(__file__).parents[1] / "sim" / "training"))  # not installed
from throws import LIES, SETUPS, THROWS_A_TRAY, throws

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
@click.option("--setup", type=click.Choice(list(SETUPS)), default="harsh", show_default=True)
@click.option("--spoiled", is_flag=True, help="Throws of each kind that must be refused.")
@click.option("--throws", "count", type=click.IntRange(1), default=20_000, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=2, show_default=True)
def drawn(setup: str, spoiled: bool, count: int, seed: int) -> None:
    """Fresh drawn throws, on every core: under the kit's own camera, or in any conditions."""
    groups: dict[str, Counter[str]] = {}
    with Pool(initializer=cv2.setNumThreads, initargs=[1]) as pool:
        for lie in (lie for lie in LIES if (lie != "fair") == spoiled):
            trays = range(ceil(count / THROWS_A_TRAY))
            counts = pool.imap_unordered(partial(_read_tray, setup, lie, seed), trays)
            groups[f"{setup}: {lie}"] = sum(counts, Counter())
    click.echo()
    _table(groups)
    total = sum(groups.values(), Counter())
    click.echo(f"refused as: { {str(why): total[why] for why in Reason if total[why]} }")


def _read_tray(setup: str, lie: str, seed: int, number: int) -> Counter[str]:
    counts = Counter[str]()
    for frame, faces in throws(setup, lie, seed, number):
        reading = read_dice(frame)
        counts.update(filter(None, [_verdict(reading, faces), reading.reason]))
    return counts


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
