"""Check the STL files in a folder, as `make stl` does after building them."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

BED_MM = 220
_PLACEHOLDER_MM3 = 1  # clashes.stl always holds a 1 mm cube

Mesh = NDArray[np.float64]  # triangle, corner, axis


def load(path: Path) -> Mesh:
    corners = re.findall(r"vertex (\S+) (\S+) (\S+)", path.read_text())
    return np.array(corners, dtype=float).reshape(-1, 3, 3)


def size_mm(mesh: Mesh) -> Mesh:
    return np.array(np.ptp(mesh, axis=(0, 1)))


def volume_mm3(mesh: Mesh) -> float:
    return float(np.linalg.det(mesh).sum() / 6)


def flaws(name: str, mesh: Mesh) -> Iterator[str]:
    if name == "clashes":
        if (overlap := volume_mm3(mesh) - _PLACEHOLDER_MM3) > 1:
            yield (
                f"{overlap:.0f} cubic mm overlap: two parts collide, the mast hides some of the "
                "floor, or a sign is in the picture. Open clashes.stl to see where."
            )
        return
    if size_mm(mesh).max() > BED_MM:
        yield f"does not fit a {BED_MM} mm bed"
    on_bed = mesh[(np.abs(mesh[:, :, 2]) < 0.01).all(axis=1)]
    if mesh[:, :, 2].min() < -0.01 or not len(on_bed):
        yield "does not lie flat on the bed"
    corners = [[tuple(corner) for corner in triangle] for triangle in mesh.tolist()]
    edges = Counter((t[i], t[i - 1]) for t in corners for i in range(3))
    if any(edges[b, a] != count for (a, b), count in edges.items()):
        yield "is not watertight"


def main(folder: Path) -> int:
    paths = sorted(folder.glob("*.stl"))
    failed = not paths
    for path in paths:
        mesh = load(path)
        found = list(flaws(path.stem, mesh))
        size = " x ".join(f"{mm:.0f}" for mm in size_mm(mesh))
        good = "none" if path.stem == "clashes" else f"{size} mm, {volume_mm3(mesh) / 1000:.0f} ml"
        print(f"{path.stem:8} {'; '.join(found) or good}")
        failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
