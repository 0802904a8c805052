"""Two hubs that grew apart from one backup, and were then joined by a restore."""

from contextlib import closing

import pytest

from bunco_hub.club import Replies, Reply
from bunco_hub.club.calendar.changing import skip, swap
from bunco_hub.club.calendar.dates import WEEKLY
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_sim.trials.backups import backup_of, restore
from tests.hub.club.calendar.club import FRIDAY, Club


@pytest.fixture
def pi(store):
    return Club(store, "2027-01-04")


@pytest.fixture
def laptop(pi, tmp_path):
    with closing(Store(tmp_path / "laptop")) as store:
        restore(Hub(store), backup_of(pi.store))
        yield Club(store, pi.today, names=())


def join(club, other):
    restore(Hub(club.store), backup_of(other.store))
    return club


def test_the_changes_and_answers_of_both_are_kept(pi, laptop):
    pi.do(swap, "2027-02", "2027-04")
    laptop.do(skip, "2027-03", move_later=False).edit(0, elsewhere="The hall")
    for club, name in ((pi, "Ada"), (laptop, "Jo")):
        Replies(club.store, club.coming[0]).note(Reply(club.roster.named(name), True))
    for club in (join(pi, laptop), join(laptop, pi)):
        assert (club.turns(5), club.coming[0].place) == ("Ada Sue - Jo Mia", "The hall")
        assert Replies(club.store, club.coming[0]).head_count() == 2


def test_no_day_has_two_meetings(pi, laptop):
    pi.send()
    laptop.meets(WEEKLY, FRIDAY).send()
    days = [meeting.day for meeting in join(pi, laptop).coming]
    assert days == sorted(set(days))


def test_the_next_file_updates_whichever_file_people_have(pi, laptop):
    pi.send()
    join(laptop, pi)
    for theme in ("Hats", "Cats"):
        theirs = laptop.edit(0, theme=theme).send()
    ours = join(pi.edit(0, theme="Bats"), laptop).send()
    first = next(iter(theirs))
    assert ours.keys() == theirs.keys()
    assert (theirs[first]["sequence"], ours[first]["sequence"]) == (2, 3)
