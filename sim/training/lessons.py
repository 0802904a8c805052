"""For each network: its examples, how they are varied, and how its answers are marked."""

from collections.abc import Iterator
from math import log

import cv2
import numpy as np
import torch
from scenes import SIDE, Scene, Truth
from torch import Tensor
from torch.nn import functional as fn

from bunco_vision import check, finder
from bunco_vision.finder import Place

_CELLS = SIDE // 2 // finder.CELL
_MARGIN = 2  # close-ups are cut this much wider all round, to be shifted at random
_UNKNOWN = -1


def _recoloured(pictures: Tensor) -> Tensor:
    """Half of the time, the colour channels are shuffled; a tenth of the time, made grey."""
    luck = torch.rand(())
    if luck < 0.1:
        return pictures.mean(1, keepdim=True).expand_as(pictures)
    return pictures[:, torch.randperm(3)] if luck < 0.6 else pictures


class FinderLesson:
    def __init__(self, scenes: list[Scene]) -> None:
        self.pictures = np.empty((len(scenes), SIDE // 2, SIDE // 2, 3), np.uint8)
        for picture, scene in zip(self.pictures, scenes, strict=True):
            picture[:] = finder.resized(scene.frame(), SIDE // 2, SIDE // 2)
        self.truths = torch.from_numpy(np.stack([_cells(scene) for scene in scenes]))

    def batch(self) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(len(self.pictures), (16,))
        truths = self.truths[chosen]
        across, down, swap, shuffle = (torch.rand(4) < 0.5).tolist()
        order = torch.randperm(3).tolist() if shuffle else [0, 1, 2]
        pictures = np.stack([self._varied(i, across, down, swap, order) for i in chosen.tolist()])
        for flip, axis, offset in ((across, 3, 1), (down, 2, 2)):
            if flip:
                truths = truths.flip(axis)
                truths[:, offset] *= -1
        if swap:
            truths = truths.transpose(2, 3)[:, [0, 2, 1, 3, 4, 5]]
        return torch.from_numpy(pictures).permute(0, 3, 1, 2), truths

    def _varied(
        self, index: int, across: bool, down: bool, swap: bool, order: list[int]
    ) -> np.ndarray:
        picture = self.pictures[index]
        picture = cv2.flip(picture, 1) if across else picture
        picture = cv2.flip(picture, 0) if down else picture
        picture = cv2.transpose(picture) if swap else picture
        return finder.levelled(cv2.transform(picture, np.eye(3)[order]))

    @staticmethod
    def loss(answers: Tensor, truths: Tensor) -> Tensor:
        heat, counted = truths[:, 0], truths[:, 5]
        miss = (answers[:, 0].sigmoid() - heat).abs()
        found = fn.binary_cross_entropy_with_logits(answers[:, 0], heat, reduction="none") * miss
        placed = (answers[:, 1:4] - truths[:, 1:4]).abs() * torch.tensor([1, 1, 3]).view(3, 1, 1)
        hand = fn.binary_cross_entropy_with_logits(answers[:, 4], truths[:, 4])
        dice = heat.sum() + 1
        return (2 * (found * counted).sum() + 0.6 * (placed.sum(1) * heat).sum()) / dice + hand


def _cells(scene: Scene) -> np.ndarray:
    """Heat, offset (2), log width, hand, and whether the cell counts."""
    cells = np.zeros((6, _CELLS, _CELLS), np.float32)
    cells[4], cells[5] = scene.hand / 255, 1
    rows, columns = np.indices((_CELLS, _CELLS)) + 0.5
    for die in scene.dice:
        cell = 2 * finder.CELL
        right, down = (die.x + 0.5) / cell - columns, (die.y + 0.5) / cell - rows
        away = np.hypot(right, down)
        if die.hidden > 0.55:
            cells[5][(away < 0.5 * die.width / cell + 0.5) & (die.hidden < 0.9)] = 0
            continue
        spread = 0.45 + 0.07 * die.width / cell
        heat = np.exp((away.min() ** 2 - away**2) / (2 * spread**2))
        heat[heat < 0.05] = 0
        width = np.full_like(heat, log(die.width / 2 / finder.USUAL_WIDTH))
        cells[:4] = np.where(heat > cells[0], [heat, right, down, width], cells[:4])
    return cells


class CheckLesson:
    """Close-ups of each die, and of whatever else the trained finder takes for one."""

    def __init__(self, scenes: list[Scene], seed: int) -> None:
        chance = np.random.default_rng(seed)
        pictures, truths = [], []
        for scene in scenes:
            frame = scene.frame()
            for place in _places(chance, scene, frame):
                if truth := _answer(place, scene.dice):
                    picture = check.close_up(frame, place, check.SIDE + 2 * _MARGIN)
                    # A die that cannot be seen would teach the check to imagine them.
                    if not truth[0] or cv2.meanStdDev(picture[16:36, 16:36])[1].max() > 5:
                        pictures.append(picture)
                        truths.append(truth)
        self.pictures, self.truths = torch.from_numpy(np.stack(pictures)), torch.tensor(truths)
        self.trouble = torch.ones(len(truths))  # how badly each was last answered
        self.chosen = torch.arange(0)

    def batch(self) -> tuple[Tensor, Tensor]:
        pool = torch.randint(len(self.pictures), (1000,))
        self.chosen = pool[torch.multinomial(0.12 + self.trouble[pool], 96)]
        parts = [self._part(chosen) for chosen in self.chosen.chunk(3)]
        pictures, truths = (torch.cat(thirds) for thirds in zip(*parts, strict=True))
        middle = pictures[:, :, 12:36, 12:36]  # from here on, as check.levelled
        mean = middle.mean((2, 3), keepdim=True)
        contrast = (middle - mean).square().mean((1, 2, 3), keepdim=True).sqrt() + 3
        return ((pictures - mean) / contrast).clamp(-4, 4), truths

    def _part(self, chosen: Tensor) -> tuple[Tensor, Tensor]:
        left, top = torch.randint(2 * _MARGIN + 1, (2,)).tolist()
        pictures = self.pictures[chosen][:, top : top + check.SIDE, left : left + check.SIDE]
        truths = self.truths[chosen]
        truths[:, 5:7] += torch.tensor([_MARGIN - left, _MARGIN - top]) / check.WIDTH
        for axis, signed in ((2, [5, 8]), (1, [6, 9])):
            if torch.rand(()) < 0.5:
                pictures = pictures.flip(axis)
                truths[:, signed] *= -1
        if torch.rand(()) < 0.5:
            pictures, truths = pictures.transpose(1, 2), truths[:, [0, 1, 2, 3, 4, 6, 5, 7, 9, 8]]
        return _recoloured(pictures.permute(0, 3, 1, 2).contiguous().float()), truths.float()

    def loss(self, answers: Tensor, truths: Tensor) -> Tensor:
        face, faults = truths[:, 0].long(), truths[:, 1:5]
        die, plain = face != 0, face > 0
        odds = answers[:, :7].log_softmax(1)
        named = -torch.where(
            face >= 0, odds.gather(1, face.clamp(0)[:, None])[:, 0], odds[:, 1:].logsumexp(1)
        )
        known = die[:, None] & (faults != _UNKNOWN)
        flagged = fn.binary_cross_entropy_with_logits(answers[:, 7:11], faults, reduction="none")
        errors = fn.smooth_l1_loss(answers[:, 11:], truths[:, 5:], reduction="none", beta=0.03)
        posed = errors[:, :3].sum(1) * die + errors[:, 3:].sum(1) * plain
        wrong = named + 0.7 * (flagged * known).sum(1)
        self.trouble[self.chosen] = wrong.detach().clamp(max=0.6)
        return (wrong + 3 * posed).mean()


def _places(chance: np.random.Generator, scene: Scene, frame: np.ndarray) -> Iterator[Place]:
    found = finder.survey(frame, finder.resized(frame, SIDE // 2, SIDE // 2)).places
    dice = [Place(die.x, die.y, die.width) for die in scene.dice]
    for place in found:
        if all(place.widths_from(die) > 0.2 for die in dice):
            yield place
    for die in dice:
        off = chance.normal(0, 0.05 * die.width, 2)
        yield Place(die.x + off[0], die.y + off[1], die.width * np.exp(chance.normal(0, 0.1)))
        if chance.random() < 0.06:  # a part of a die, or the gap between two
            off = chance.normal(0, 0.5 * die.width, 2)
            yield Place(
                die.x + off[0], die.y + off[1], max(18, die.width * chance.uniform(0.3, 1.1))
            )
    for _ in range(2):
        yield Place(*chance.uniform(0, SIDE, 2), chance.uniform(20, 90))


def _answer(place: Place, dice: list[Truth]) -> list[float] | None:
    """Face (0 for no die), four faults, offset (2), log width, slant (2). None if it is moot."""
    nothing: list[float] | None = [0.0] * 10
    for die in sorted(dice, key=lambda die: die.hidden):
        right, down = (die.x - place.x) / place.width, (die.y - place.y) / place.width
        away, scale = np.hypot(right, down), log(die.width / place.width)
        if away < 0.33 and abs(scale) < 0.42 and die.hidden < 0.6:
            covered = _UNKNOWN if 0.03 < die.hidden < 0.12 else die.hidden > 0.03
            face = _UNKNOWN if die.moving or die.hidden > 0.12 else die.face
            cocked = _UNKNOWN if die.moving else die.cocked
            faults = cocked, die.stacked, covered, die.moving
            return [face, *map(float, faults), right, down, scale, *die.slant]
        if away < 0.48 and abs(scale) < 0.6 and die.hidden < 0.9:
            nothing = None
    return nothing
