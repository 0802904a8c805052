"""A phone watches its table, and things happen to it."""

import numpy as np
import pytest

from bunco_phones.camera import AIMING, LOST, QUIET_S, SLOW
from tests.phones.conftest import FPS, Phone
from tests.programs import wait_until


def oriented(laptop):
    return laptop.hub.devices.at(0).presence.health.oriented


def test_a_throw_is_scored_shown_and_spoken(laptop, phone):
    phone.throws((1, 1, 4))
    phone.waits_until(lambda: laptop.rolls() == [(1, 1, 4)])
    assert "2 points" in phone.shows()
    phone.throws((2, 3, 5))
    phone.waits_until(lambda: len(laptop.rolls()) == 2)
    second = laptop.hub.night.name(laptop.hub.night.round.games[0].seats[1])
    page = phone.browser.get(f"{phone.path}/camera").text
    assert f'data-worth="No points" data-score="2 to 0. {second}&#39;s turn"' in page


@pytest.mark.slow
def test_while_it_is_aimed_it_gets_rings_and_advice_and_nothing_counts(laptop, phone):
    phone.aiming = True
    phone.throws((1, 1, 4))
    answer = phone.films((pixels // 12, at) for pixels, at in phone.tray.rest(1))
    assert answer["picture"].startswith("data:image/jpeg;base64,/9j/")
    assert "too dark" in answer["aim"][0]["words"]
    phone.waits_until(lambda: AIMING.advice in laptop.tells_hostess())
    phone.aiming = False
    phone.joins().throws((2, 3, 5))
    assert phone.waits_until(laptop.rolls) == [(2, 3, 5)]


def test_a_locked_phone_is_told_of_and_dice_that_moved_meanwhile_are_no_roll(laptop, phone):
    phone.throws((1, 1, 4))
    phone.waits_until(laptop.rolls)
    laptop.passes(QUIET_S + 0.1)
    wait_until(lambda: LOST.advice in laptop.tells_hostess())
    wait_until(lambda: "No camera" in phone.shows())
    list(phone.tray.throw((1, 1, 1)))
    laptop.passes(3.7)
    phone.joins().throws((2, 3, 5))
    phone.waits_until(lambda: len(laptop.rolls()) > 1)
    assert laptop.rolls() == [(1, 1, 4), (2, 3, 5)]
    assert "5 seconds" in phone.shows()


@pytest.mark.slow
def test_weak_wifi_is_told_of_until_it_mends(laptop, phone):
    phone.tray.fps = 3
    phone.waits_until(lambda: SLOW.advice in laptop.tells_hostess())
    phone.tray.fps = FPS
    phone.waits_until(lambda: SLOW.advice not in laptop.tells_hostess())


@pytest.mark.slow
def test_it_learns_the_chairs_and_doubts_them_once_it_is_turned(laptop):
    phone = Phone(laptop).joins()
    phone.waits_until(lambda: "Teach it the chairs" in phone.shows())
    phone.browser.post(f"{phone.path}/camera", data={"button": "A"})
    phone.waits_until(lambda: "Roll once" in phone.shows())
    phone.throws((2, 3, 5), side="top")
    phone.waits_until(lambda: oriented(laptop))
    phone.films((np.rot90(pixels).copy(), at) for pixels, at in phone.tray.rest(0.2))
    wait_until(lambda: oriented(laptop) is False)


@pytest.mark.slow
def test_a_second_phone_takes_over_only_when_she_says_so(laptop, phone):
    other = Phone(laptop, name="second")
    list(other.tray.toss((1, 1, 1)))
    assert other.post().json() == {"refused": "Another phone is this table's camera."}
    other.claim = "take"
    other.joins().throws((2, 3, 5))
    assert phone.post().status_code == 409
    assert other.waits_until(laptop.rolls) == [(2, 3, 5)]
