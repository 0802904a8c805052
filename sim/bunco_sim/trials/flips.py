"""`make flips`: flip one bit of hub.db beside sound backups, and see that nothing is lost."""

import asyncio
import logging
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import click

from bunco_hub.club.history.exports import exported
from bunco_hub.club.history.results import save_results
from bunco_hub.club.history.standings import nights_played
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_sim.trials.old_club import SHORT_NIGHT, found_club

HEADER_BITS = 800
WHOLE = ("harmless", "repaired")


def found_small_club(folder: Path) -> None:
    found_club(folder, nights=3, players=8, rules=SHORT_NIGHT)
    with closing(Store(folder)) as store:
        asyncio.run(nights_played(store))
        save_results(store)  # so that History's cache can be hit too


def flip_each(folder: Path, bits: Iterable[int]) -> dict[int, str]:
    """What came of each flip, made in a copy of the folder: one of WHOLE, or what went wrong."""
    with closing(Store(folder, reading=True)) as store:
        truth = _everything(store)
    outcomes = {}
    for bit in bits:
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(shutil.copytree(folder, Path(scratch, "hub")))
            content = bytearray((copy / "hub.db").read_bytes())
            content[bit // 8] ^= 1 << bit % 8
            (copy / "hub.db").write_bytes(content)
            try:
                outcomes[bit] = _outcome(copy, truth)
            except Exception as error:
                outcomes[bit] = f"refused: {error!r}"
    return outcomes


def _outcome(folder: Path, truth: object) -> str:
    before = _files(folder)
    with closing(Store(folder, reading=True)) as store:
        if _everything(store) != truth:
            return "exported wrongly"
    if _files(folder) != before:
        return "changed by an export"
    with closing(Store(folder)) as store:
        hub = Hub(store)
        store.wait_for_backup()
        hub.tick()
        if _everything(store) != truth:
            return "shown wrongly by the hub"
        hub.set_levels(brightness=1, volume=1)
        store.write_backup(folder / "copy.db")  # which checks the whole file
        repaired = any(folder.glob("backups/damaged-*"))
        told = " ".join(hub.troubles)
        if repaired != ("rebuilt" in told) or "could not" in told:
            return "the hostess is misinformed"
    return WHOLE[repaired]


def _everything(store: Store) -> list[Any]:
    async def exports() -> list[bytes]:
        nights = await nights_played(store)
        return [piece for kind in ("csv", "json") async for piece in exported(store, nights, kind)]

    found: list[Any] = asyncio.run(exports())
    kinds = sorted(store.shelves.keys() - {"store"})
    return [*found, *((kind, store.all(kind)) for kind in kinds)]


def _files(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@click.command()
@click.option("--flips", default=1000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--header", is_flag=True, help="Flip every bit of the file's header instead.")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Use copies of this stopped hub's folder. Default: a made-up club.",
)
def main(flips: int, seed: int, header: bool, data: Path | None) -> None:
    """After each flip an export, and then a hub, must give the whole record."""
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        if not data:
            found_small_club(data := Path(scratch))
        size = (data / "hub.db").stat().st_size
        bits = range(HEADER_BITS) if header else Random(seed).sample(range(8 * size), flips)
        outcomes = flip_each(data, bits)
    failures = {bit: outcome for bit, outcome in outcomes.items() if outcome not in WHOLE}
    for bit, outcome in failures.items():
        click.echo(f"FAILED at byte {bit // 8}, bit {bit % 8}: {outcome}")
    counts = Counter(outcomes.values())
    whole = ", ".join(f"{counts[outcome]:,} {outcome}" for outcome in WHOLE)
    click.echo(f"{len(outcomes):,} flips in {size:,} bytes: {whole}, {len(failures)} failed")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
