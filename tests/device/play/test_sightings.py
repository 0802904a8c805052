"""Which chair a throw came from, whichever way the camera's picture lies."""

import pytest

from bunco_device.storage.orientation import SIDES, Orientation
from bunco_device.trouble import CannotStart
from tests.device.stage import SEATS, Stage

AS_BUILT = dict(zip("ABCD", SIDES, strict=True))
TURNED = {"A": "bottom", "B": "left", "C": "top", "D": "right"}
MIRRORED = {"A": "right", "B": "top", "C": "left", "D": "bottom"}


def ready_check(orientation, night="june"):
    stage = Stage(orientation=orientation)
    stage.tell(night=night, phase="warm_up", label="2", seats=SEATS)
    return stage


def teach(stage, side, seconds=0.1):
    stage.press("A", seconds)
    stage.roll(1, 2, 4, side=side)


def seen(stage, picture, chairs="ABCD"):
    """Each throws when her lamp is lit. Gives what the hub was told, with a dash for null."""
    for chair in chairs:
        stage.tell(phase="playing", round=1, turn=chair, lamp=chair)
        stage.roll(1, 2, 4, side=picture[chair])
    return "".join(event.seen_from or "-" for event in stage.hub.log[-len(chairs) :])


def oriented(stage):
    return stage.hub.reports[-1].health.oriented


def test_the_printed_build_needs_no_lesson_on_any_night(tmp_path):
    stage = ready_check(Orientation.load(tmp_path, "pi"))
    assert (oriented(stage), stage.lamps) == (True, "")
    assert seen(stage, AS_BUILT) == "ABCD"
    stage.tell(night="july")
    stage.refuse("snatched", "top")
    stage.roll(1, 2, 4)
    assert [event.seen_from for event in stage.hub.log[-2:]] == ["B", None]


def test_a_webcam_names_no_chair_until_it_is_taught_whoever_tries_the_dice():
    stage = ready_check(Orientation("0"))
    assert (oriented(stage), stage.lamps, stage.sign("A")[-1]) == (False, "A", "PRESS")
    stage.press("C")
    stage.roll(1, 2, 4, side="top")
    assert seen(stage, TURNED, "ABCDABCD") == "--------"


@pytest.mark.parametrize("turn", range(4))
def test_one_throw_by_chair_a_teaches_it_and_a_restart_keeps_it(turn, tmp_path):
    picture = dict(zip("ABCD", SIDES[turn:] + SIDES[:turn], strict=True))
    stage = ready_check(Orientation("0"))
    teach(stage, picture["A"])
    assert (oriented(stage), stage.lamps, stage.sign("A")) == (True, "", ("THANKS",))
    stage.orientation.save(tmp_path)
    stage.orientation = Orientation.load(tmp_path, "0")
    stage.plug_in()
    assert seen(stage, picture) == "ABCD"


def test_a_lesson_at_check_in_serves_for_the_night_that_follows():
    stage = Stage(orientation=Orientation("0"))
    teach(stage, "bottom")
    assert seen(stage.play(), TURNED) == "ABCD"


def test_a_throw_from_no_clear_side_is_asked_for_again():
    stage = ready_check(Orientation("0"))
    teach(stage, None)
    assert (oriented(stage), stage.sign("A")) == (False, ("ONCE MORE",))
    stage.refuse("too few", "bottom")
    assert seen(stage, TURNED) == "ABCD"


def test_a_throw_long_after_the_press_teaches_nothing():
    stage = ready_check(Orientation("0"))
    stage.press("A")
    stage.wait(30)
    stage.roll(1, 2, 4, side="top")
    assert not oriented(stage)


def test_next_month_a_webcam_in_the_same_place_is_confirmed_by_play():
    stage = ready_check(Orientation("0", "bottom", sure=True, night="june"), "july")
    assert (oriented(stage), stage.lamps) == (False, "A")
    assert seen(stage, TURNED, "AAAAABCD") == "-----BCD"


def test_next_month_a_webcam_that_was_moved_names_no_chair_until_it_is_taught():
    stage = ready_check(Orientation("0", "bottom", sure=True, night="june"), "july")
    assert seen(stage, AS_BUILT, "ABCD" * 5) == "-" * 20
    stage.tell(phase="paused")
    teach(stage, "left")
    stage.roll(1, 2, 4, side="left")
    assert seen(stage, AS_BUILT) == "ABCD"


def test_it_takes_a_hold_and_two_throws_alike_to_overturn_what_is_known(tmp_path):
    stage = ready_check(Orientation.load(tmp_path, "pi"))
    teach(stage, "bottom")
    assert stage.orientation.side_of_a == "left"
    stage.wait(1)
    teach(stage, "bottom", seconds=2)
    assert (oriented(stage), stage.sign("A")) == (False, ("ONCE MORE",))
    stage.roll(1, 2, 4, side="bottom")
    assert seen(stage, TURNED) == "ABCD"


def test_a_mirrored_picture_never_swaps_the_teams_and_is_found_in_one_lap():
    stage = ready_check(Orientation("0"))
    teach(stage, MIRRORED["A"])
    assert seen(stage, MIRRORED, "ABCDABCD") == "ADCBABCD"
    assert stage.orientation.mirrored


def test_dice_that_pass_to_the_right_are_not_taken_for_a_mirror_and_still_show_one():
    for sides, told in [(AS_BUILT, "ADCBADCB"), (MIRRORED, "ABCDADCB")]:
        stage = ready_check(Orientation("0"))
        teach(stage, sides["A"])
        stage.tell(dice_pass="right")
        assert seen(stage, sides, "ADCBADCB") == told


def test_partners_who_roll_for_ghosts_are_not_taken_for_a_mirror():
    stage = ready_check(Orientation("0"))
    teach(stage, "left")
    stage.tell(seats=(*SEATS[:3], SEATS[3].model_copy(update={"name": None})))
    assert seen(stage, AS_BUILT, "CBADCBAB") == "CBADCBAB"


def test_what_was_kept_for_one_camera_or_no_night_is_not_trusted(tmp_path):
    Orientation("0", "top", sure=True).save(tmp_path)
    assert Orientation.load(tmp_path, "0") == Orientation("0", "top")
    assert Orientation.load(tmp_path, "1") == Orientation("1")


@pytest.mark.parametrize("text", ["", "[]", "7", '{"format":1,"camera":"pi","side_of_a":"up"}'])
def test_a_damaged_file_is_doubt_and_not_the_built_in_answer(tmp_path, text):
    (tmp_path / "camera.json").write_text(text)
    assert Orientation.load(tmp_path, "pi") == Orientation("pi")


def test_a_newer_file_is_refused(tmp_path):
    (tmp_path / "camera.json").write_text('{"format": 2}')
    with pytest.raises(CannotStart, match="newer release"):
        Orientation.load(tmp_path, "pi")
