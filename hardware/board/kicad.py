"""Build a board with KiCad 6: python3 kicad.py FOLDER < design.json

Only the system's Python has `pcbnew`, so this is a script that imports nothing else of ours. It
saves the board, opens the saved file, and makes everything else from that.
"""

import json
import sys
from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin
from pathlib import Path
from typing import Any

import pcbnew
from pcbnew import FromMM

Xy = Sequence[float]

NAME = "bunco-table"
_CORNER_MM = 3
_SCREW_MM, _LAND_MM = 2.75, 6.2  # as the HAT drawing has them
_RING_MM = 0.35
_INK_MM = 0.15
# Wider than any board house's cheapest class asks for.
_RULES = {
    "min_clearance": 0.2,
    "min_track_width": 0.25,
    "min_copper_edge_clearance": 0.5,
    "min_hole_clearance": 0.25,
    "min_hole_to_hole": 0.5,
    "min_through_hole_diameter": 0.6,
    "min_silk_clearance": 0.05,
}
_PLOTS = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_SilkS", "B_SilkS", "Edge_Cuts")


def _at(point: Xy) -> Any:
    return pcbnew.wxPointMM(*point)


def _box(left: float, top: float, right: float, bottom: float) -> list[Xy]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _arc(x: float, y: float, radius: float, start: float = 0, turns: float = 1) -> list[Xy]:
    steps = round(48 * turns)
    angles = [2 * pi * (start + step / 48) for step in range(steps + 1)]
    return [(round(x + radius * cos(a), 4), round(y + radius * sin(a), 4)) for a in angles]


def _draw(owner: Any, layer: int, corners: Sequence[Xy]) -> None:
    kind = pcbnew.FP_SHAPE if isinstance(owner, pcbnew.FOOTPRINT) else pcbnew.PCB_SHAPE
    for start, end in pairwise(corners):
        line = kind(owner)
        line.SetShape(pcbnew.SHAPE_T_SEGMENT)
        line.SetLayer(layer)
        line.SetWidth(FromMM(_INK_MM))
        line.SetStart(_at(start))
        line.SetEnd(_at(end))
        if kind is pcbnew.FP_SHAPE:
            line.SetLocalCoord()
        owner.Add(line)


def _net(board: Any, name: str) -> Any:
    if board.FindNet(name) is None:
        board.Add(pcbnew.NETINFO_ITEM(board, name))
    return board.FindNet(name)


def _footprint(board: Any, name: str, value: str) -> Any:
    footprint = pcbnew.FOOTPRINT(board)
    footprint.SetReference(name)
    footprint.SetValue(value)
    for text in (footprint.Reference(), footprint.Value()):
        text.SetVisible(False)
    board.Add(footprint)
    return footprint


def _pad(footprint: Any, at: Xy, drill: float, size: float, square: bool = False) -> Any:
    pad = pcbnew.PAD(footprint)
    pad.SetShape(pcbnew.PAD_SHAPE_RECT if square else pcbnew.PAD_SHAPE_CIRCLE)
    pad.SetSize(pcbnew.wxSizeMM(size, size))
    pad.SetDrillSize(pcbnew.wxSizeMM(drill, drill))
    pad.SetLayerSet(pad.PTHMask())
    pad.SetPos0(_at(at))
    pad.SetPosition(_at(at))
    footprint.Add(pad)
    return pad


def _add_component(board: Any, part: dict[str, Any]) -> None:
    footprint = _footprint(board, part["name"], part["value"])
    size = part["drill"] + 2 * _RING_MM
    for number, at in enumerate(part["pads"], 1):
        pad = _pad(footprint, at, part["drill"], size, part["polarised"] and number == 1)
        pad.SetNumber(str(number))
        if net := part["nets"].get(str(number)):
            pad.SetNet(_net(board, net))
    (width, depth), y = part["body"], part["offset"]
    body = _box(-width / 2, y - depth / 2, width / 2, y + depth / 2)
    if part["is_round"]:
        body = room = _arc(0, 0, width / 2)
    else:
        xs, ys = zip(
            *body,
            *((x + d, y + d) for x, y in part["pads"] for d in (-size / 2, size / 2)),
            strict=True,
        )
        room = _box(min(xs), min(ys), max(xs), max(ys))
    for corners in (body, *part["marks"]):
        _draw(footprint, pcbnew.B_SilkS if part["underneath"] else pcbnew.F_SilkS, corners)
    _draw(footprint, pcbnew.B_CrtYd if part["underneath"] else pcbnew.F_CrtYd, room)
    footprint.SetPosition(_at(part["at"]))


def _add_hole(board: Any, name: str, at: Xy) -> None:
    footprint = _footprint(board, name, "M2.5")
    pad = _pad(footprint, (0, 0), _SCREW_MM, _SCREW_MM)
    pad.SetAttribute(pcbnew.PAD_ATTRIB_NPTH)
    pad.SetLayerSet(pad.UnplatedHoleMask())
    pad.SetLocalClearance(FromMM((_LAND_MM - _SCREW_MM) / 2))  # no copper under a screw
    _draw(footprint, pcbnew.F_CrtYd, _arc(0, 0, _LAND_MM / 2))
    footprint.SetPosition(_at(at))


def _add_track(board: Any, track: dict[str, Any]) -> None:
    for start, end in pairwise(track["corners"]):
        piece = pcbnew.PCB_TRACK(board)
        piece.SetStart(_at(start))
        piece.SetEnd(_at(end))
        piece.SetWidth(FromMM(track["width_mm"]))
        piece.SetLayer(pcbnew.B_Cu if track["underneath"] else pcbnew.F_Cu)
        piece.SetNet(_net(board, track["net"]))
        board.Add(piece)


def _add_legend(board: Any, legend: dict[str, Any]) -> None:
    text, size = pcbnew.PCB_TEXT(board), legend["size_mm"]
    text.SetText(legend["words"])
    text.SetPosition(_at(legend["at"]))
    text.SetTextSize(pcbnew.wxSizeMM(0.85 * size, size))
    text.SetTextThickness(FromMM(_INK_MM * max(size, 1)))
    text.SetTextAngle(900 * legend["upright"])
    text.SetLayer(pcbnew.B_SilkS if legend["underneath"] else pcbnew.F_SilkS)
    text.SetMirrored(legend["underneath"])
    board.Add(text)


def _add_fill(board: Any, layer: int, net: str, size: Xy) -> None:
    zone = pcbnew.ZONE(board)
    zone.SetLayer(layer)
    zone.SetNet(_net(board, net))
    zone.SetLocalClearance(FromMM(0.3))
    zone.SetMinThickness(FromMM(0.25))
    zone.SetThermalReliefGap(FromMM(0.4))  # or a small iron could not heat a GND pad
    zone.SetThermalReliefSpokeWidth(FromMM(0.5))
    zone.Outline().NewOutline()
    for x, y in _box(0, 0, size[0], size[1])[:4]:
        zone.Outline().Append(FromMM(x), FromMM(y))
    board.Add(zone)


def save(design: dict[str, Any], path: Path) -> None:
    board = pcbnew.BOARD()
    (width, depth), r = design["size"], _CORNER_MM
    middles = [(width - r, depth - r), (r, depth - r), (r, r), (width - r, r)]
    edge = [at for n, (x, y) in enumerate(middles) for at in _arc(x, y, r, n / 4, 1 / 4)]
    _draw(board, pcbnew.Edge_Cuts, [*edge, edge[0]])
    for number, at in enumerate(design["holes"], 1):
        _add_hole(board, f"H{number}", at)
    for part in design["components"]:
        _add_component(board, part)
    for track in design["tracks"]:
        _add_track(board, track)
    for legend in design["legends"]:
        _add_legend(board, legend)
    for layer in (pcbnew.F_Cu, pcbnew.B_Cu):
        _add_fill(board, layer, design["fill"], design["size"])
    board.GetDesignSettings().m_SolderMaskMargin = FromMM(0.05)
    pcbnew.SaveBoard(str(path), board, True)
    project = {"board": {"design_settings": {"rules": _RULES}}, "meta": {"version": 1}}
    path.with_suffix(".kicad_pro").write_text(json.dumps(project, indent=2))


def plot(board: Any, folder: Path) -> None:
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetUseGerberProtelExtensions(True)
    options.SetSubtractMaskFromSilk(False)
    options.SetDrillMarksType(options.NO_DRILL_SHAPE)
    for layer in _PLOTS:
        plotter.SetLayer(getattr(pcbnew, layer))
        plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
        plotter.PlotLayer()
    plotter.ClosePlot()
    drill = pcbnew.EXCELLON_WRITER(board)
    drill.SetFormat(True)
    drill.SetOptions(False, False, pcbnew.wxPoint(0, 0), False)
    drill.CreateDrillandMapFilesSet(str(folder), True, False)


def pads(board: Any) -> list[dict[str, Any]]:
    return [
        {
            "part": footprint.GetReference(),
            "value": footprint.GetValue(),
            "pin": int(pad.GetNumber()),
            "net": pad.GetNetname(),
            "x": pcbnew.ToMM(pad.GetPosition().x),
            "y": pcbnew.ToMM(pad.GetPosition().y),
        }
        for footprint in board.GetFootprints()
        for pad in footprint.Pads()
        if pad.GetNumber()
    ]


def main(folder: Path) -> None:
    if not pcbnew.Version().startswith("6."):  # each major version changes this module
        sys.exit(f"This is KiCad {pcbnew.Version()}.")
    path = folder / f"{NAME}.kicad_pcb"
    save(json.load(sys.stdin), path)
    board = pcbnew.LoadBoard(str(path))
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(str(path), board, True)
    if not pcbnew.WriteDRCReport(
        board, str(folder / "drc.txt"), pcbnew.EDA_UNITS_MILLIMETRES, True
    ):
        sys.exit("KiCad could not run its design-rule check.")
    plot(board, folder / "gerbers")
    json.dump(pads(board), sys.stdout)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
