from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.resources import files

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Pinhole
from bunco_sim.drawing.cube import Cube, Light, Look
from bunco_sim.drawing.faults import flickered
from bunco_sim.drawing.hand import GRIP, SKINS, Hand
from bunco_vision import Reason, check, finder, pips, read_dice
from bunco_vision.finder import Place
from tests.vision.stage import CAMERA, HERE, SIZE, THERE, WHITE, lying, picture, tray

PALE = (240, 240, 240)
LOOKS = {
    "white": WHITE,
    "pink": Look(body=(180, 110, 245), pips=PALE),
    "black": Look(body=(25, 25, 25), pips=PALE),
    "translucent": Look(body=(40, 30, 200), pips=PALE, clearness=0.25),
    "translucent pink": Look(body=(190, 130, 240), pips=PALE, clearness=0.35, rim=0.3),
    "marbled": Look(body=(140, 130, 20), pips=PALE, marbling=0.4),
    "big red one": Look(one=(30, 30, 200), one_radius=0.4),
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("floor", "colour"), [("felt", (30, 30, 30)), ("wood", (110, 150, 190))])
def test_any_dice_on_any_floor(look, floor, colour):
    for faces in [(1, 3, 6), (2, 4, 5)]:
        frame = picture(lying(faces, THERE, LOOKS[look]), tray(floor, colour))
        assert read_dice(frame).dice == faces


def test_a_vein_across_a_marbled_one_is_no_reason_to_refuse_it():
    veined = replace(LOOKS["marbled"], marbling=0.7)
    frame = picture(lying([1, 1, 1], [(0, -30), (1, 10), (2, 45)], veined))
    assert read_dice(frame).dice == (1, 1, 1)


@pytest.mark.parametrize("scale", [0.6, 1.7, 4.7])
def test_dice_from_25_to_200_pixels_wide(scale):
    frame = cv2.resize(picture(lying([2, 5, 6])), None, fx=scale, fy=scale)
    assert read_dice(frame).dice == (2, 5, 6)


def test_small_dice_in_a_large_picture():
    frame = cv2.copyMakeBorder(picture(lying([2, 5, 6])), 900, 900, 1200, 1200, cv2.BORDER_CONSTANT)
    assert read_dice(frame).dice == (2, 5, 6)


def on_paper(dice, camera, light):
    frame = cv2.convertScaleAbs(surfaces.felt(np.random.default_rng(0), SIZE, WHITE.body, 0.004))
    for die in dice:
        die.shadow(camera, light).lay_on(frame)
        die.sprite(camera, light).lay_on(frame)
    return frame


@pytest.mark.parametrize("faces", [(1, 3, 6), (2, 4, 5)])
def test_white_dice_on_white_paper(faces):
    frame = on_paper(lying(faces, THERE), CAMERA, Light(ambient=0.85, shadow=0.12))
    assert read_dice(frame).dice == faces


@pytest.mark.parametrize("tilt", [(0.4, 0), (0, -0.4), (-0.28, 0.28)])
def test_a_camera_tilted_by_23_degrees(tilt):
    frame = on_paper(lying([2, 3, 6]), Pinhole.above(SIZE, 280, 3, tilt), Light())
    assert read_dice(frame).dice == (2, 3, 6)


@pytest.mark.parametrize("face", range(1, 7))
def test_the_pips_of_a_die_seen_from_close_by_are_not_small_dice(face):
    frame = on_paper(lying([face], [(0, 0)]), Pinhole.above(SIZE, 150, 13), Light())
    assert read_dice(frame, 1).dice == (face,)
    assert face == 1 or read_dice(frame, face).dice is None


@pytest.mark.parametrize("phase", range(6))
def test_flicker_bands_spoil_nothing(phase):
    frame = flickered(picture(lying([1, 4, 6], THERE)), phase, depth=0.3, bands=4)
    assert read_dice(frame).dice == (1, 4, 6)


def test_dice_that_touch_each_other_and_the_wall():
    row = [Cube.lying(WHITE, 16, 92 - 16 * n, 64, face, 0) for n, face in enumerate([6, 6, 4])]
    assert read_dice(picture(row)).dice == (4, 6, 6)


def test_crumbs_and_a_pencil_are_not_dice():
    ground = tray().copy()
    cv2.line(ground, (100, 380), (330, 350), (30, 190, 240), 16)
    for crumb in [(480, 130), (497, 151), (150, 120), (460, 330), (470, 345), (490, 338)]:
        cv2.circle(ground, crumb, 3, (170, 210, 230), -1)
    assert read_dice(picture(lying([1, 2, 3]), ground)).dice == (1, 2, 3)


def stacked():
    under, beside = lying([2, 3])
    upper = Cube.lying(WHITE, 16, *under.centre[:2] + 4, 5, 1)
    return picture([under, beside, replace(upper, centre=upper.centre + np.array([0, 0, 16]))])


def cocked():
    leaning = Cube.lying(WHITE, 16, -19.1, 0, 5, 0, lean=0.6)
    return picture([Cube.lying(WHITE, 16, 0, 0, 2, 0), *lying([3], THERE), leaning])


REFUSALS = {
    Reason.TOO_FEW: lambda: picture(lying([1, 2])),
    Reason.TOO_MANY: lambda: picture(lying([1, 2, 3, 4], HERE + THERE)),
    Reason.COCKED: cocked,
    Reason.STACKED: stacked,
    Reason.COVERED: lambda: picture(lying([1, 2, 3], THERE), hand_at=(120, 330)),
    Reason.MOVING: lambda: picture(lying([4], THERE), picture(lying([1, 2])), smear=16),
    Reason.TOO_DARK: lambda: picture(lying([1, 2, 3])) // 90,
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_refusal_says_why(reason):
    reading = read_dice(REFUSALS[reason]())
    assert (reading.dice, reading.reason) == (None, reason)


def raised(die, height):
    return replace(die, centre=die.centre + np.array([0, 0, height]))


def with_one_held(three):
    die = raised(*lying([5], [(-20, -25)]), 20)
    frame, hand = (
        picture([*three, die]),
        Hand.posed(np.random.default_rng(1), SKINS[1], PALE, 0, 0.2),
    )
    palm = CAMERA.pixels(die.centre) - hand.axes(230, 1) @ GRIP
    hand.sprite(230, 1, palm, SIZE).lay_on(frame)
    return frame


FOURTHS = {
    "in fingers": with_one_held,
    "in flight": lambda three: picture(lying([5]), picture(three), smear=26),
    "on top": lambda three: picture([*three, raised(*lying([5], [(-56, 33)]), 16)]),
    "cocked on top": lambda three: picture(
        [*three, raised(Cube.lying(WHITE, 16, -48, 32, 5, 0.5, lean=0.7), 10)]
    ),
}


@pytest.mark.parametrize("fourth", FOURTHS)
def test_a_fourth_die_spoils_the_frame_wherever_it_is(fourth):
    three = lying([1, 2, 3], THERE)
    assert read_dice(picture(three)).dice == (1, 2, 3)
    assert read_dice(FOURTHS[fourth](three)).dice is None


def test_a_fourth_die_spoils_the_frame_though_the_finder_doubts_it(mocker):
    def doubting(*arguments, places_in=finder.places_in):
        places = places_in(*arguments)
        return [*places[:3], *(replace(place, score=0.13) for place in places[3:])]

    mocker.patch.object(finder, "places_in", doubting)
    assert read_dice(picture(lying([1, 2, 3, 4], HERE + THERE))).reason is Reason.TOO_MANY


def test_a_flat_die_is_not_blamed_for_a_cocked_one():
    apart = min(read_dice(cocked()).seen, key=lambda die: die.x)
    assert (apart.value, apart.reason) == (3, None)


def test_the_check_alone_cannot_name_a_face(mocker):
    mocker.patch.object(pips, "fit_faces", return_value=np.array([0.9, 0, 0, 0, 0, 0]))
    assert read_dice(picture(lying([1, 1, 4]))).reason is Reason.UNSURE


@settings(max_examples=40)
@given(st.integers(1, 6), st.floats(0, 7), st.sampled_from(sorted(LOOKS)))
def test_pips_are_counted_at_any_turn(face, angle, look):
    frame = picture([Cube.lying(LOOKS[look], 16, 0, 0, face, angle)])
    x, y = CAMERA.pixels(np.array([0, 0, 16]))
    assert pips.fit_faces(frame, Place(x, y, 42.4), (0, 0)).argmax() + 1 == face


@settings(max_examples=25)
@given(st.integers(1, 900), st.integers(1, 900), st.integers(0, 99), st.integers(1, 3))
def test_noise_of_any_shape_is_refused(high, wide, seed, dice):
    frame = np.random.default_rng(seed).integers(0, 256, (high, wide, 3), np.uint8)
    assert read_dice(frame, dice).dice is None


@pytest.mark.parametrize("frame", [None, np.zeros((0, 0, 3), np.uint8), np.zeros((9, 9, 3))])
def test_what_is_no_frame_gets_a_clear_error(frame):
    with pytest.raises(ValueError, match="uint8"):
        read_dice(frame)


def test_trays_can_be_read_side_by_side():
    throws = [(1, 2, 3), (4, 5, 6), (2, 2, 6), (1, 5, 5)] * 3
    frames = [picture(lying(faces)) for faces in throws]
    with ThreadPoolExecutor(4) as pool:
        assert [reading.dice for reading in pool.map(read_dice, frames)] == throws


def test_the_models_stay_under_a_megabyte():
    models = files("bunco_vision").joinpath("models").iterdir()
    assert 0 < sum(len(model.read_bytes()) for model in models) < 1_000_000


@pytest.mark.parametrize("face", range(1, 7))
def test_a_shadows_edge_across_a_die_hides_no_pip(face):
    frame = picture([Cube.lying(WHITE, 16, 0, 0, face, 0.3)])
    frame[:, 324:] = frame[:, 324:] * 0.35
    fits = pips.fit_faces(frame, Place(320, 240, 42.4), (0, 0), shadowed=True)
    assert fits.argmax() + 1 == face
    assert read_dice(frame, 1).dice == (face,)


def test_the_grain_of_a_black_floor_is_no_die():
    frame = np.random.default_rng(0).integers(4, 16, (480, 640, 3), np.uint8)
    assert check.examine(frame, Place(320, 240, 42, 0.9)).belief == 0
