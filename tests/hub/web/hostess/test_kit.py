import pytest
from click.testing import CliRunner

from bunco_cli import main
from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_sim.trials.backups import backup_of, restore
from tests.hub.club.past import play_night
from tests.hub.store.clubs import change, new_hub
from tests.hub.web.looks import words
from tests.hub.web.nights import finish_round, start

KIT = "/hostess/kit"
JANUARY, MONTH = 1_800_000_000_000, 30 * 86_400_000  # in milliseconds


def upload(she, backup):
    she.open(KIT).client.post(f"{KIT}/restore", files={"backup": ("backup.db", backup)})
    return she.open(f"{KIT}/restore")


def test_brightness_and_volume_reach_the_devices(she, plug_in):
    head = plug_in("head")
    she.open(KIT).tap("Save", brightness="100", volume="0")
    assert "from 0 to 100" in she.tap("Save", volume="101").text
    assert (head.view.brightness, head.view.volume) == (100, 0)
    she.open("/hostess/changes").tap("Undo: Brightness 100, volume 0.")
    assert (head.view.brightness, head.view.volume) == (50, 70)


def test_a_download_restores_on_another_machine_and_leaves_nothing_behind(she, hub, clock):
    start(hub, clock)
    finish_round(hub, clock)
    backup = she.open(KIT).tap("Download a backup").page
    assert "bunco-backup-2026-03-20.db" in backup.headers["content-disposition"]
    restore(spare := Hub(Store(None)), backup.content)
    assert (spare.night, list(hub.folder.glob("*.passing*"))) == (hub.night, [])


def test_a_file_that_is_no_backup_changes_nothing(hostess, hub, clock):
    start(hub, clock)
    night = hub.night
    for junk in (b"", b"Ann, Bea\n" * 100):
        refused = hostess.post(f"{KIT}/restore", files={"backup": ("backup.db", junk)})
        assert "Nothing changed" in words(refused)
    assert "Choose a file first" in words(hostess.post(f"{KIT}/restore"))
    assert hub.night is night


@pytest.fixture
def last_months():
    """Another hub's backup."""
    store = Store(None)
    play_night(store, [Roster(store).add(name) for name in ("Ada", "Zoe")], "2026-02-20")
    return backup_of(store)


def test_she_is_shown_what_will_be_added_and_tonight_goes_on(she, hub, clock, last_months):
    start(hub, clock)
    night = hub.night
    text = upload(she, last_months).text
    assert "1 night, up to Friday, February 20, 2026, and 2 people" in text
    assert "Nights added: February 20, 2026." in text and "Zoe" in text
    assert not Roster(hub.store).named("Zoe")
    assert "The backup is restored" in she.tap_twice("Restore").text
    assert "on the roster. By the hostess" in she.open("/hostess/changes").text
    assert "For good" in she.text
    assert hub.night == night and Roster(hub.store).named("Zoe")
    assert "already has all" in upload(she, last_months).text


def test_even_a_new_hub_asks_first_and_she_may_think_again(she, hub, last_months):
    upload(she, last_months).tap("Cancel")
    assert (hub.night, list(hub.folder.glob("*.passing"))) == (None, [])


def test_an_answer_about_another_file_restores_nothing(she, hostess, hub, last_months):
    upload(she, last_months)
    answer = hostess.post(f"{KIT}/restore/answer", data={"choice": "restore", "file": "other"})
    assert "no longer has that file" in words(answer)
    assert hub.night is None


def test_switching_off_tells_every_device(she, plug_in):
    head = plug_in("head")
    assert "The kit is switching off" in she.open(KIT).tap("Switch the kit off").agree().text
    assert head.view.shut_down


@pytest.fixture
def apart(she, hub, mocker):
    """The Pi's clock has stood still since January. In February the laptop changed Ada's phone."""
    clock = mocker.patch("bunco_hub.store.rows.time")
    clock.time_ns.return_value = JANUARY * 10**6
    ada = Roster(hub.store).add("Ada", phone="407-555-0101")
    laptop = new_hub(backup_of(hub.store))
    clock.time_ns.return_value = (JANUARY + MONTH) * 10**6
    change(laptop, ada, phone="407-555-0202")
    clock.time_ns.return_value = JANUARY * 10**6
    return she.open(f"/club/roster/{ada.id}"), laptop


def test_a_later_change_wins_though_the_pis_clock_has_stood_still(apart, hub):
    she, laptop = apart
    she.client.cookies["bunco_now"] = str(JANUARY + 2 * MONTH)
    she.tap("Save", phone="407-555-0303")
    assert "though the backup differs: Ada (phone)." in upload(she, backup_of(laptop)).text
    she.tap("Restore")
    restore(Hub(laptop), backup_of(hub.store))
    assert {Roster(store).named("Ada").phone for store in (hub.store, laptop)} == {"407-555-0303"}


def test_with_no_clock_to_go_by_she_is_told_on_either_side_what_gives_way(apart, hub, tmp_path):
    she, laptop = apart
    she.tap("Save", email="ada@example.com")
    assert "fuller ones: Ada (e-mail, phone)." in upload(she, backup_of(laptop)).text
    (laptops := tmp_path / "laptop.db").write_bytes(backup_of(laptop))
    (pis := tmp_path / "pi.db").write_bytes(backup_of(hub.store))
    for file in (laptops, pis):
        told = CliRunner().invoke(main, ["restore", str(file), "--data", str(tmp_path / "third")])
    assert "though the backup differs: Ada (e-mail, phone)." in told.output


def test_a_calendar_that_gives_way_is_named_and_deleted_details_are_not(she, hub):
    ada = Roster(hub.store).add("Ada", phone="407-555-0101")
    hub.store.put("calendar", "zone", "America/Chicago")
    older = backup_of(hub.store)
    assert "differs" not in upload(she, older).text
    hub.store.put("calendar", "zone", "America/Denver")
    Roster(hub.store).forget(ada.id)
    assert "though the backup differs: the calendar." in upload(she, older).text
