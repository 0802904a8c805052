import json

import pytest

from bunco_hub.web import Access, BadAccessFile


def test_each_hub_makes_its_own_secrets_and_keeps_them_for_its_owner(tmp_path):
    one, other = Access(tmp_path / "one"), Access(tmp_path / "other")
    assert one.sign_in_path != other.sign_in_path
    assert (tmp_path / "one/access.json").stat().st_mode & 0o777 == 0o600
    again = Access(tmp_path / "one")
    assert (again.pin, again.cookie) == (one.pin, one.cookie)


def test_a_file_that_others_could_read_is_closed_again(tmp_path):
    Access(tmp_path)
    (tmp_path / "access.json").chmod(0o644)
    Access(tmp_path)
    assert (tmp_path / "access.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("stored", "advice"),
    [
        ("", "Delete it"),
        (json.dumps({"version": 1, "pin": "", "key": "", "tables": ""}), "Delete it"),
        (json.dumps({"version": 2}), "newer release"),
    ],
)
def test_a_file_that_cannot_be_used_is_explained_and_left_alone(stored, advice, tmp_path):
    (tmp_path / "access.json").write_text(stored)
    with pytest.raises(BadAccessFile, match=advice):
        Access(tmp_path)
    assert (tmp_path / "access.json").read_text() == stored


def test_guessing_from_many_addresses_is_stopped_too(access, clock):
    for guesser in range(30):
        assert not access.try_pin("wrong", f"192.168.1.{guesser}")
    assert not access.try_pin(access.pin, "192.168.1.99")
    clock.advance(3600)
    assert access.try_pin(access.pin, "192.168.1.99")
