import pytest

from bunco_device.storage.settings import Settings
from bunco_device.trouble import CannotStart


def test_the_first_start_writes_a_file_to_edit(tmp_path):
    assert Settings.load(tmp_path) == Settings()
    path = tmp_path / "table.toml"
    path.write_text(path.read_text().replace("turn = 0", "turn = 180"))
    assert Settings.load(tmp_path).turn == 180


def test_saved_settings_come_back(tmp_path):
    Settings(90, True, 50).save(tmp_path)
    assert Settings.load(tmp_path) == Settings(90, True, 50)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"turn = 45", "turn must be 0 or 90 or 180 or 270"),
        (b'turn = "90"', "without quotes"),
        (b"reverse = 1", "reverse must be false or true"),
        (b"trun = 90", "trun is not one of turn"),
        (b"turn =", "Mend it"),
        (b"\xff\xfe", "Mend it"),
        (b"format = 2\ncolour = 1", "newer release"),
    ],
)
def test_a_wrong_setting_is_named_and_left_alone(tmp_path, content, message):
    path = tmp_path / "table.toml"
    path.write_bytes(content)
    with pytest.raises(CannotStart, match=message):
        Settings.load(tmp_path)
    assert path.read_bytes() == content
