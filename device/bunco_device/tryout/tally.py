"""The throws so far, and what twenty of them say about these dice in this light."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.play.refusals import refusal
from bunco_device.tryout.clips import Shot
from bunco_vision import Reading, Reason

THROWS = 20
_FINE_TO_LOSE, _MOST_TO_LOSE = 1, 4
_FEWEST_FAIR = 12
# A person would call for these to be thrown again too, so they are no mark against the camera.
_THE_THROWERS = {Reason.COCKED, Reason.STACKED, Reason.SNATCHED, Reason.COVERED}
_MISSED = "Take all the dice out of the picture between throws, and keep the camera still."
_MISREAD = "Try opaque white dice with black pips, on a plain matt floor, with less glare."

Outcome = Literal["read", "rethrow", "not read", "missed", "misread"]


@dataclass
class TriedThrow:
    number: int
    reading: Reading | None  # None for one that the camera did not notice
    flaws: Sequence[Finding]  # in the aim, at the time
    clip: list[Shot] = field(repr=False)  # emptied once it is saved, or old
    was_wrong: bool = False
    seconds: float = 0  # when it was read, refused or said to be missed
    really: tuple[int, ...] = ()  # what she then said that it showed

    @property
    def outcome(self) -> Outcome:
        if self.reading is None:
            return "missed"
        if self.reading.dice:
            return "misread" if self.was_wrong else "read"
        fair = self.reading.reason in _THE_THROWERS and not self.was_wrong
        return "rethrow" if fair else "not read"

    @property
    def advice(self) -> str:
        if self.reading is None:
            return _MISSED
        if self.reading.dice:
            return _MISREAD if self.was_wrong else ""
        return refusal(str(self.reading.reason))[2]


class Conclusion(NamedTuple):
    grade: Literal["good", "fair", "poor"]
    headline: str
    counts: str
    advice: list[str]


def conclude(throws: Sequence[TriedThrow], *, ended: bool = False) -> Conclusion | None:
    """The verdict on the latest twenty, so that it follows a change of dice or light.

    A video that has `ended` with fewer is held to the same shares.
    """
    throws = throws[-THROWS:]
    if len(throws) < THROWS and not ended:
        return None
    if not throws:
        return Conclusion("poor", "No throw was seen in this video.", "", [_MISSED])
    share = len(throws) / THROWS
    n = Counter(throw.outcome for throw in throws)
    words: dict[Outcome, str] = {
        "misread": "read wrongly",
        "not read": "not read",
        "missed": "missed",
        "rethrow": "leaning, covered or snatched",
    }
    others = "".join(f", {n[outcome]} {said}" for outcome, said in words.items() if n[outcome])
    counts = f"Of the last {len(throws)} throws: {n['read']} read{others}."
    if share < 1:
        counts += f" It takes {THROWS} to be sure."
    harmless = {"read", "rethrow"} if n["read"] >= share * _FEWEST_FAIR else {"read"}
    cures = Counter(throw.advice for throw in throws if throw.outcome not in harmless)
    flawed = Counter(flaw.part for throw in throws for flaw in throw.flaws)
    latest = {flaw.part: flaw.words for throw in throws for flaw in throw.flaws}
    aim = [latest[part] for part, times in flawed.items() if times >= len(throws) / 4]
    advice = [*aim, *(cure for cure, _ in cures.most_common(2))]
    lost = n["not read"] + n["missed"]
    if n["misread"] or lost > share * _MOST_TO_LOSE or n["read"] < share * _FEWEST_FAIR:
        return Conclusion("poor", "Not yet. Change something, and throw again.", counts, advice)
    if lost > share * _FINE_TO_LOSE:
        return Conclusion("fair", "Playable, but you would often throw again.", counts, advice)
    return Conclusion("good", "Your dice and light are good to play with.", counts, aim)


def flaws(findings: Sequence[Finding]) -> list[Finding]:
    return [each for each in findings if each.verdict in (Verdict.WARNING, Verdict.FAILED)]
