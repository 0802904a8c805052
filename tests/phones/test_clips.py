import io
import json
import zipfile

from bunco_device.tryout.throws import UNSAID
from bunco_phones import clips
from tests.hub.web.looks import words


def tells(phone, path="", **fields):
    return words(phone.browser.post(f"{phone.path}/camera/wrong{path}", data=fields))


def labels(laptop):
    archive = zipfile.ZipFile(io.BytesIO(laptop.hostess.get("/hostess/clips").content))
    found = json.loads(archive.read("labels.json"))
    assert sorted(archive.namelist()) == [*found, "labels.json"]
    return found


def test_a_misread_is_saved_with_its_label_for_the_hostess_alone(laptop, phone):
    phone.throws((1, 2, 4))
    assert "such as 246" in tells(phone, throw=1, dice="127")
    assert "what the camera said" in tells(phone, throw=1, dice="4 2 1")
    assert "The clip is saved" in tells(phone, throw=1, dice="1, 2, 6")
    assert "1 clip" in laptop.tells_hostess()
    ((roll,),) = (label["rolls"] for label in labels(laptop).values())
    assert roll["dice"] == [1, 2, 6] and 0 < roll["settled_s"] < roll["picked_up_s"]
    assert phone.browser.get("/hostess/clips").url.path == "/sign-in"


def test_a_missed_throw_is_saved_until_the_night_has_enough(laptop, phone, monkeypatch):
    monkeypatch.setattr(clips, "MOST_CLIPS", 1)
    for answer in ("The clip is saved", "clips already"):
        phone.films(phone.tray.rest(0.3))
        assert "The one that it missed" in tells(phone, "/missed")
        assert answer in tells(phone, throw=UNSAID, dice="333")
    assert [label["read_as"] for label in labels(laptop).values()] == ["nothing"]
