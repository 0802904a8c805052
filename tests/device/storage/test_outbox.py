"""The outbox on a disk that fills, tears and rots."""

import errno
import os
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_device.storage.outbox import Outbox
from bunco_device.trouble import CannotStart
from bunco_protocol.moment import Moment
from bunco_protocol.report import Roll

ROLLS = [(1, 2, 4), (3, 5, 6), (2, 2, 5)]


def offline_rolls(stage):
    stage.lose_wifi()
    for dice in ROLLS:
        stage.roll(*dice)
    return stage.outbox.streams[-1].path


@pytest.fixture
def fill_disk(mocker):
    """Like a real full disk, it takes part of a line before it fails."""
    write = os.write

    def no_space(file, data):
        write(file, data[:20])
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: mocker.patch("os.write", no_space)


def test_the_report_leaves_before_the_sync_and_the_tick_comes_after(on_disk, mocker):
    order = []
    on_disk.table._delivery._send = lambda payload: order.append("sent")
    mocker.patch("os.fsync", lambda file: order.append("synced"))
    on_disk.table.throws.roll((1, 2, 4))
    order += [sound.name for sound in on_disk.table.step()]
    assert order == ["sent", "synced", "TICK"]


def test_a_line_torn_by_the_power_is_no_trouble(on_disk):
    path = offline_rolls(on_disk)
    path.write_bytes(path.read_bytes()[:-30])
    on_disk.plug_in()
    on_disk.regain_wifi()
    assert (on_disk.story, on_disk.troubles) == (ROLLS[:2], "")


def test_a_damaged_line_is_reported_and_costs_only_itself(on_disk):
    path = offline_rolls(on_disk)
    path.write_bytes(path.read_bytes().replace(b"[3,5,6]", b"[3,3,3]"))
    on_disk.plug_in()
    on_disk.regain_wifi()
    assert on_disk.story == [ROLLS[0], None, ROLLS[2]]
    assert "damaged" in on_disk.troubles


def test_play_goes_on_after_every_file_is_zeroed(on_disk):
    for dice in ROLLS * 2:
        on_disk.roll(*dice)
    for path in on_disk.folder.iterdir():
        path.write_bytes(bytes(path.stat().st_size))
    on_disk.plug_in()
    on_disk.roll(6, 6, 6)
    assert on_disk.story == [*ROLLS, *ROLLS, (6, 6, 6)]
    assert "damaged" in on_disk.troubles


@settings(max_examples=50)
@given(at=st.floats(0, 1), junk=st.binary(min_size=1, max_size=40))
def test_damage_never_changes_or_moves_an_event(tmp_path_factory, at, junk):
    folder = tmp_path_factory.mktemp("outbox")
    outbox = Outbox(folder, sync=False)
    outbox.begin("one")
    rolls = [Roll(saw=Moment(night="june", round=n), dice=(1, 2, 4)) for n in range(8)]
    for roll in rolls:
        outbox.add(roll)
    outbox.close()
    path = outbox.streams[0].path
    content = path.read_bytes()
    start = int(at * len(content))
    path.write_bytes(content[:start] + junk + content[start + len(junk) :])
    events = Outbox(folder).streams[0].events
    assert all(event in (None, roll) for event, roll in zip(events, rolls, strict=False))
    assert sum(event is not None for event in events) >= 6


@pytest.mark.parametrize("answered", [True, False])
def test_the_bell_is_synced_after_its_answer_or_soon_without_one(on_disk, mocker, answered):
    synced = mocker.patch("os.fsync")
    on_disk.wifi = answered
    on_disk.table.edge("bell", True)
    on_disk.table.step()
    assert not synced.called
    on_disk.step() if answered else on_disk.wait(0.6)
    assert synced.called


def test_a_newer_outbox_is_refused_and_left_alone(tmp_path):
    body = b'0 {"format":4}'
    line = b"%08x %s\n" % (zlib.crc32(body), body)
    (tmp_path / "000001-abc.log").write_bytes(line)
    with pytest.raises(CannotStart, match="newer release"):
        Outbox(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [line]


def test_with_a_full_disk_rolls_count_once_the_hub_has_them(on_disk, fill_disk, mocker):
    fill_disk()
    on_disk.wifi = False
    on_disk.roll(*ROLLS[0])
    assert (on_disk.heard(), on_disk.signs) == (["TROUBLE"], ("DISK FULL",))
    on_disk.regain_wifi()
    assert (on_disk.heard(), on_disk.story) == (["TICK"], ROLLS[:1])
    assert "cannot save" in on_disk.troubles

    mocker.stopall()
    on_disk.roll(*ROLLS[1])
    on_disk.wait(2.1)
    assert on_disk.troubles == ""
    (stream,) = Outbox(on_disk.folder).streams
    assert ([roll.dice for roll in stream.events], stream.damaged) == (ROLLS[:2], False)


def test_with_a_full_disk_and_no_hub_a_roll_is_refused(on_disk, fill_disk, mocker):
    on_disk.lose_wifi()
    fill_disk()
    on_disk.roll(*ROLLS[0])
    assert "TICK" not in on_disk.heard()
    on_disk.roll(*ROLLS[1])
    assert on_disk.signs == ("NOT", "SAVED")

    mocker.stopall()
    on_disk.roll(*ROLLS[2])
    on_disk.plug_in()
    on_disk.regain_wifi()
    assert (on_disk.story, on_disk.troubles) == (ROLLS[2:], "")
