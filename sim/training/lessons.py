"""For each network: how its examples are varied, and how its answers are marked."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from examples import MARGIN, UNKNOWN, Example, Part
from torch import Tensor
from torch.nn import functional as fn

from bunco_sim.drawing.camera import Array
from bunco_vision import check, finder

_PART_WEIGHTS = torch.tensor([0.7, 1, 1.5, 4, 1.5, 1])
_FAULT_WEIGHTS = torch.tensor([1, 2, 1, 1])  # a stack is the hardest to see
_TONES = [(255.5 * np.linspace(0, 1, 256) ** 1.04**n).astype(np.uint8) for n in range(-8, 9)]


@dataclass(frozen=True)
class Lesson(ABC):
    examples: list[Example]

    def batch(self, count: int) -> tuple[Tensor, Tensor]:
        varied = [self.varied(*example) for example in random.choices(self.examples, k=count)]
        pictures, truths = (torch.from_numpy(np.stack(one)) for one in zip(*varied, strict=True))
        return pictures.permute(0, 3, 1, 2), truths

    @abstractmethod
    def varied(self, picture: Array, truth: Array) -> Example:
        """Mirrored, turned and recoloured, then levelled as the reader does it."""

    @staticmethod
    @abstractmethod
    def loss(answers: Tensor, truths: Tensor) -> Tensor: ...


def _recoloured(picture: Array, shuffled: float) -> Array:
    """In a new tone and strength of colour, and at times in a new hue."""
    order = random.sample(range(3), 3) if random.random() < shuffled else [0, 1, 2]
    strength = random.gauss(1, 0.2)
    mix = np.eye(3)[order] * strength + (1 - strength) / 3
    return cv2.LUT(cv2.transform(picture, mix), random.choice(_TONES))


class FinderLesson(Lesson):
    def varied(self, picture: Array, truth: Array) -> Example:
        truth = truth.copy()
        for axis, offset in ((1, 1), (0, 2)):
            if random.random() < 0.5:
                picture, truth = cv2.flip(picture, axis), np.flip(truth, axis + 1)
                truth[offset] *= -1
        if random.random() < 0.5:
            picture, truth = cv2.transpose(picture), truth[[0, 2, 1, 3, 4, 5]].swapaxes(1, 2)
        return finder.levelled(_recoloured(picture, 0.3)), truth

    @staticmethod
    def loss(answers: Tensor, truths: Tensor) -> Tensor:
        heat, counted = truths[:, 0], truths[:, 5]
        miss = (answers[:, 0].sigmoid() - heat).abs()
        found = fn.binary_cross_entropy_with_logits(answers[:, 0], heat, reduction="none") * miss
        found = found * (1 + heat)  # a die missed is worse than a place checked in vain
        errors = (answers[:, 1:4] - truths[:, 1:4]).abs()
        placed = errors.sum(1) + 2 * errors[:, 2]
        hand = fn.binary_cross_entropy_with_logits(answers[:, 4], truths[:, 4])
        return (2 * found * counted + 0.5 * placed * heat).sum() / (heat.sum() + 1) + 3 * hand


class CheckLesson(Lesson):
    def varied(self, picture: Array, truth: Array) -> Example:
        left, top = random.randint(0, 2 * MARGIN), random.randint(0, 2 * MARGIN)
        picture, truth = picture[top : top + check.SIDE, left : left + check.SIDE], truth.copy()
        truth[5:7] += (MARGIN - left) / check.WIDTH, (MARGIN - top) / check.WIDTH
        for axis, offset in ((1, 5), (0, 6)):
            if random.random() < 0.5:
                picture = cv2.flip(picture, axis)
                truth[offset::3] *= -1  # the offset and the slant
        if random.random() < 0.5:
            picture, truth = cv2.transpose(picture), truth[[0, 1, 2, 3, 4, 6, 5, 7, 9, 8]]
        parts = picture[random.randint(1, 2) :: 4, random.randint(1, 2) :: 4, 3]
        planes = check.levelled(_recoloured(cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR), 0.6))
        return cv2.merge(list(planes)), np.concatenate([truth, parts.ravel()])

    @staticmethod
    def loss(answers: Tensor, truths: Tensor) -> Tensor:
        answers, parts = answers[:, :16], answers[:, 16:].unflatten(1, (len(Part), -1))
        outlined = fn.cross_entropy(parts, truths[:, 10:].long(), _PART_WEIGHTS)
        face, faults = truths[:, 0].long(), truths[:, 1:5]
        die, plain = face != 0, face > 0
        odds = answers[:, :7].log_softmax(1)
        named = -torch.where(
            face >= 0, odds.gather(1, face.clamp(0)[:, None])[:, 0], odds[:, 1:].logsumexp(1)
        )
        known = die[:, None] & (faults != UNKNOWN)
        flagged = fn.binary_cross_entropy_with_logits(answers[:, 7:11], faults, reduction="none")
        errors = fn.smooth_l1_loss(answers[:, 11:], truths[:, 5:10], reduction="none", beta=0.03)
        posed = errors[:, :3].sum(1) * die + errors[:, 3:].sum(1) * plain
        return (named + (flagged * known * _FAULT_WEIGHTS).sum(1) + 3 * posed).mean() + 4 * outlined
