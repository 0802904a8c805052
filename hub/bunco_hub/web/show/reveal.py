"""The drum roll. The hub keeps its time, so no guest's phone knows a winner before the room."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bunco_hub.rules import Entry, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.undoing import standing
from bunco_hub.web.show.caller import Call, last_end, lines, names

DRUM_S = 5.0
APPLAUSE_S = 6.0


class Reveal(NamedTuple):
    night: Night  # with only those prizes revealed whose drum roll is over
    calls: list[Call]
    to_come: list[int]  # the log entries that have more to show


def reveal(night: Night, log: Sequence[Entry], now: float) -> Reveal:
    """Prizes that are revealed together take turns, from the last listed to the first."""
    if night.stage != "over" or not night.revealed:
        return Reveal(night, [], [])
    cues = _cues(standing(log[last_end(log) :]))
    found = [a for a in awards(night).values() if a.revealed and a.winners and not a.unpicked]
    queue = [(cues[a.prize], a) for a in reversed(found) if a.prize in cues and not a.to_roll]
    calls: list[Call] = []
    held: dict[str, int] = {}
    free_at = 0.0
    for turn, (cue, award) in enumerate(sorted(queue, key=lambda pair: pair[0].n)):
        # The room has watched a roll-off, or seen who is to share.
        seen = award.rolls or getattr(cue.event, "how", "") == "split"
        begins = cue.at if seen else max(cue.at, free_at)
        told = begins if seen else begins + DRUM_S
        free_at = max(free_at, told + APPLAUSE_S)
        who = names(night, award.winners)
        steps = [("drum", "")] * (begins <= now < told)
        steps += [("prize" if award.settled else "tie", who)] * (told <= now)
        for kind, named in steps:
            text = lines()[kind][turn % len(lines()[kind])].format(who=named, prize=award.title)
            calls.append(Call(cue.n, f"call-{kind}-{award.prize}", kind, text, named, award.title))
        if now < told:
            held |= dict.fromkeys(award.keys, cue.n)
    shown = tuple(key for key in night.revealed if key not in held)
    return Reveal(replace(night, revealed=shown) if held else night, calls, list(held.values()))


def _cues(after_play: Sequence[Entry]) -> dict[str, Entry]:
    """For each prize, the entry that revealed it or, after that, last settled it."""
    cues: dict[str, Entry] = {}
    settling = ""
    for entry in after_play:
        if isinstance(entry.event, ev.Revealed):
            cues = {prize: cues.get(prize, entry) for prize in entry.event.prizes}
        elif isinstance(entry.event, ev.TieSettled | ev.RolledOff | ev.Rolled):
            settling = getattr(entry.event, "prize", settling)  # a tray's die names no prize
            if settling in cues:
                cues[settling] = entry
    return cues
