"""For each network: how its examples are varied, and how its answers are marked."""

import random
from dataclasses import dataclass

import torch
from examples import MARGIN, UNKNOWN
from torch import Tensor
from torch.nn import functional as fn

from bunco_vision import check


@dataclass(frozen=True)
class Lesson:
    pictures: Tensor  # uint8, with the colours last
    truths: Tensor

    def _varied(self, pictures: Tensor, shuffled: float) -> Tensor:
        """Channels first, in a new tone and strength of colour, and at times in a new hue."""
        pictures = pictures.permute(0, 3, 1, 2).float()
        if random.random() < shuffled:
            pictures = pictures.flip(1) if random.random() < 0.5 else pictures
            pictures = pictures.roll(random.randrange(3), 1)
        tone, strength = torch.randn(2, len(pictures), 1, 1, 1, device=pictures.device)
        pictures = pictures.mean(1, keepdim=True).lerp(pictures, 1 + 0.2 * strength)
        return 255 * (pictures / 255).clamp(0, 1) ** (0.15 * tone).exp()

    def _some(self, count: int) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(len(self.truths), (count,), device=self.truths.device)
        return self.pictures[chosen], self.truths[chosen]


class FinderLesson(Lesson):
    def batch(self, count: int) -> tuple[Tensor, Tensor]:
        pictures, truths = self._some(count)
        for axis, offset in ((2, 1), (1, 2)):
            if random.random() < 0.5:
                pictures, truths = pictures.flip(axis), truths.flip(axis + 1)
                truths[:, offset] *= -1
        if random.random() < 0.5:
            pictures, truths = pictures.transpose(1, 2), truths.transpose(2, 3)
            truths[:, 1:3] = truths[:, 1:3].flip(1)
        levels = (self._varied(pictures, 0.3) + 12).log()  # from here on, as finder.survey
        return levels - levels.mean((1, 2, 3), keepdim=True), truths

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
    def batch(self, count: int) -> tuple[Tensor, Tensor]:
        pictures, truths = self._some(count)
        left, top = random.randint(0, 2 * MARGIN), random.randint(0, 2 * MARGIN)
        pictures = pictures[:, top : top + check.SIDE, left : left + check.SIDE]
        truths[:, 5] += (MARGIN - left) / check.WIDTH
        truths[:, 6] += (MARGIN - top) / check.WIDTH
        for axis, offset in ((2, 5), (1, 6)):
            if random.random() < 0.5:
                pictures = pictures.flip(axis)
                truths[:, offset::3] *= -1  # the offset and the slant
        if random.random() < 0.5:
            pictures = pictures.transpose(1, 2)
            truths[:, 5:7], truths[:, 8:] = truths[:, 5:7].flip(1), truths[:, 8:].flip(1)
        pictures = self._varied(pictures, 0.6)
        middle = pictures[:, :, 12:36, 12:36]  # from here on, as check.levelled
        mean = middle.mean((2, 3), keepdim=True)
        contrast = (middle - mean).square().mean((1, 2, 3), keepdim=True).sqrt() + 3
        return ((pictures - mean) / contrast).clamp(-4, 4), truths

    @staticmethod
    def loss(answers: Tensor, truths: Tensor) -> Tensor:
        face, faults = truths[:, 0].long(), truths[:, 1:5]
        die, plain = face != 0, face > 0
        odds = answers[:, :7].log_softmax(1)
        named = -torch.where(
            face >= 0, odds.gather(1, face.clamp(0)[:, None])[:, 0], odds[:, 1:].logsumexp(1)
        )
        known = die[:, None] & (faults != UNKNOWN)
        flagged = fn.binary_cross_entropy_with_logits(answers[:, 7:11], faults, reduction="none")
        errors = fn.smooth_l1_loss(answers[:, 11:], truths[:, 5:], reduction="none", beta=0.03)
        posed = errors[:, :3].sum(1) * die + errors[:, 3:].sum(1) * plain
        return (named + (flagged * known).sum(1) + 3 * posed).mean()
