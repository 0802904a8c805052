"""Hubs grow apart at random from one backup, and each is restored into the other."""

import asyncio
from collections import Counter
from random import Random

import pytest

from bunco_hub.club import Roster
from bunco_hub.club.history.standings import nights_played
from bunco_hub.hub import Hub
from bunco_hub.nights.names import take_off_names
from bunco_hub.rules import events as ev
from bunco_sim.trials.backups import backup_of, restore
from tests.hub.club.past import play_night
from tests.hub.store.clubs import change, club_of, new_hub
from tests.hub.taps import resume

DEEDS = ("add", "add", "play", "play_on", "rename", "merge", "forget", "delete")


class Branch:
    """One of a few hubs, on which anything may happen. `people` are who the entries really are."""

    def __init__(self, backup, chance, people):
        self.store, self.chance, self.people = new_hub(backup), chance, people
        self.roster = Roster(self.store)

    def add(self):
        person = f"Guest {self.chance.randrange(12)}"  # who may turn up at the other hub too
        if not any(self.people[id_] == person for id_ in self.roster.entries()):
            self.people[self.roster.add(person, email="her@example.com").id] = person

    def play(self):
        date = f"20{self.chance.randrange(30, 99)}-01-15"
        play_night(
            self.store, self.chance.sample(self.roster.members(retired=True), 4), date, rounds=1
        )

    def play_on(self):
        hub = Hub(self.store)
        resume(hub, self.store.night_ids()[0])
        hub.act(ev.Paid(player=self.chance.choice(list(hub.night.players)), paid=False))

    def rename(self):
        if (her := self.anyone()).name.startswith("Member"):
            change(self.store, her, name=f"Member {self.chance.random()}")
            Hub(self.store).follow_roster()

    def merge(self):
        her, twin = self.anyone(), self.roster.add(f"Twin {self.chance.random()}")
        self.people[twin.id] = self.people[her.id]
        others = [m for m in self.roster.members() if m.id not in (her.id, twin.id)]
        play_night(self.store, [twin, *others[:3]], "2029-01-15", rounds=1)
        self.roster.merge(twin.id, her.id)

    def forget(self):
        her = self.anyone()
        self.roster.forget(her.id, name_too=her.name[0] == "M" and self.chance.random() < 0.5)
        asyncio.run(take_off_names(Hub(self.store).ledger, self.store.night_ids()))

    def delete(self):
        her, played = self.anyone(), {player for player, _ in self.results(str)}
        if her.id not in played and len(self.roster.members()) > 5:
            self.roster.delete(her.id)

    def anyone(self):
        return self.chance.choice(self.roster.members())

    def results(self, who):
        nights = asyncio.run(nights_played(self.store))
        return [(who(r.player), (n.day, r.wins, r.in_cents)) for n in nights for r in n.results]

    def logs(self):
        """What was played, under whatever names."""
        logs = map(self.store.entries, self.store.night_ids())
        played = (
            [e for e in log if not isinstance(e.event, ev.Renamed | ev.Undid)] for log in logs
        )
        return {tuple((e.at, repr(vars(e.event) | {"name": ""})) for e in p) for p in played}


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))]
)
def test_hubs_that_grew_apart_each_end_with_every_night_and_every_persons_results(seed):
    chance, first = Random(seed), new_hub()
    members = club_of(first, *(f"Member {n}" for n in range(7)))
    play_night(first, members[:4], "2027-01-15", rounds=1)
    people = {member.id: member.name for member in members}
    hubs = [Branch(backup_of(first), chance, people) for _ in range(2 + seed % 2)]
    for _ in range(len(hubs)):
        one, other = chance.sample(hubs, 2)
        for hub in (one, other):
            for deed in chance.choices(DEEDS, k=8):
                getattr(hub, deed)()
        logs = one.logs() | other.logs()
        longest = {log for log in logs if not any(log == o[: len(log)] != o for o in logs)}
        wiped = {people[m.id] for hub in (one, other) for m in hub.roster.members() if m.forgotten}
        backups = backup_of(other.store), backup_of(one.store)
        for hub, backup in zip((one, other), backups, strict=True):
            restore(Hub(hub.store), backup)
            assert restore(Hub(hub.store), backup) == []
            assert (hub.logs(), len(hub.store.night_ids())) == (longest, len(longest))
            on_the_roster = [people[member.id] for member in hub.roster.members(retired=True)]
            assert len(on_the_roster) == len(set(on_the_roster))
            assert not any(m.email for m in hub.roster.members() if people[m.id] in wiped)
            for night in map(hub.store.night, hub.store.night_ids()):
                assert all(people[hub.roster.existing(p).id] == people[p] for p in night.players)
        assert Counter(one.results(people.get)) == Counter(other.results(people.get))
