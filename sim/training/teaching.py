"""The loop that fits a network to its lesson."""

import time
from typing import NamedTuple

import torch
from lessons import Lesson
from torch import Tensor, nn

_WARM_UP = 150  # steps
_REPORT = 1000
_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # elsewhere it is emulated, and far slower


class Schedule(NamedTuple):
    steps: int
    batch: int
    rate: float
    decay: float


class Teacher:
    """Muon moves the inner layers, since it needs fewer examples than Adam; Adam moves the rest."""

    def __init__(self, network: nn.Module, schedule: Schedule) -> None:
        self.network, self.schedule, self.step = network, schedule, 0
        network.to(memory_format=torch.channels_last)
        layers = [one for one in network.modules() if isinstance(one, nn.Conv2d | nn.Linear)]
        inner = [layer.weight for layer in layers if layer.bias is None]
        self._matrices = {weights: _as_matrix(weights.detach()) for weights in inner}
        rest = [weights for weights in network.parameters() if weights not in self._matrices]
        muon = torch.optim.Muon(
            self._matrices.values(),
            weight_decay=schedule.decay,
            momentum=0.9,
            adjust_lr_fn="match_rms_adamw",
        )
        self._optimisers = muon, torch.optim.AdamW(rest, weight_decay=0.01, fused=True)

    def teach(self, lesson: Lesson, until: float = 1) -> None:
        """Goes on until that part of the schedule is done."""
        start, losses = time.monotonic(), []
        while self.step < until * self.schedule.steps:
            losses.append(self._learn(lesson))
            if self.step % _REPORT == 0:
                name, loss = type(self.network).__name__, sum(losses) / len(losses)
                print(
                    f"{name} {self.step}: {loss:.3f}, {time.monotonic() - start:.0f} s", flush=True
                )
                losses.clear()

    def _learn(self, lesson: Lesson) -> float:
        pictures, truths = lesson.batch(self.schedule.batch)
        with torch.autocast("cpu", torch.bfloat16, enabled=_BFLOAT16):
            answers = self.network(pictures.contiguous(memory_format=torch.channels_last))
        loss = lesson.loss(answers.float(), truths)
        self.network.zero_grad()
        loss.backward()
        for weights, matrix in self._matrices.items():
            matrix.grad = _as_matrix(weights.grad)
        self.step += 1
        pace = min(self.step / _WARM_UP, 1 - self.step / self.schedule.steps)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = self.schedule.rate * pace
            optimiser.step()
        return loss.item()


def _as_matrix(weights: Tensor) -> Tensor:
    """Muon takes only matrices. With channels last, this one shares the weights' memory."""
    return weights.movedim(1, -1).view(len(weights), -1)
