from dataclasses import replace

import pytest

from bunco_device.doctor.chairs import check_chairs
from bunco_device.storage.orientation import Orientation


@pytest.mark.parametrize(
    ("camera", "sides", "verdict", "kept"),
    [
        ("pi", ["left"], "ok", "left"),
        ("pi", ["top", "left"], "ok", "left"),
        ("pi", ["right", None, "right"], "ok", "right"),
        ("pi", [None, "top", "right", None], "warning", "left"),
        ("0", ["top", "top"], "ok", "top"),
    ],
)
def test_the_doctor_checks_chair_a_and_saves_what_two_throws_agree_on(
    alone, camera, sides, verdict, kept
):
    throws = iter(sides)
    context = replace(alone, tell=lambda _: None)
    assert check_chairs(context, camera, next(throws), throws.__next__).verdict == verdict
    assert (list(throws), Orientation.load(alone.folder, camera).side_of_a) == ([], kept)
