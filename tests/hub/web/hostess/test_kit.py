import pytest

from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_hub.web import create_app
from tests.hub.club.past import play_night
from tests.hub.web.looks import words
from tests.hub.web.nights import NAMES, finish_round, ring, start

KIT = "/hostess/kit"


def restore(client, backup):
    return client.post(f"{KIT}/restore", files={"backup": ("backup.db", backup)})


def test_brightness_and_volume_reach_the_devices(she, plug_in):
    head = plug_in("head")
    she.open(KIT).tap("Save", brightness="100", volume="0")
    assert "from 0 to 100" in she.tap("Save", volume="101").text
    assert (head.view.brightness, head.view.volume) == (100, 0)


def test_a_backup_is_restored_on_another_machine(she, hub, clock, phone, access, tmp_path):
    start(hub, clock)
    finish_round(hub, clock)
    backup = she.open(KIT).tap("Download a backup").page
    assert "bunco-backup-2026-03-20.db" in backup.headers["content-disposition"]
    spare = Hub(Store(tmp_path / "spare"), clock)
    client = phone(app=create_app(spare, access))
    client.get(access.sign_in_path)
    assert "Set 1, round 2" in words(restore(client, backup.content))
    assert spare.night == hub.night
    spare.store.close()


def test_a_file_that_is_no_backup_changes_nothing(hostess, hub, clock):
    start(hub, clock)
    night = hub.night
    for junk in (b"", b"Ann, Bea\n" * 100):
        assert "Nothing changed" in words(restore(hostess, junk))
    assert "Choose a file first" in words(hostess.post(f"{KIT}/restore"))
    assert hub.night is night


def upload(she, backup):
    """As the page's own form sends it."""
    assert 'name="preview" value="1"' in she.open(KIT).page.text
    files = {"backup": ("backup.db", backup)}
    she.client.post(f"{KIT}/restore", data={"preview": "1"}, files=files)
    return she.open(f"{KIT}/restore")


@pytest.fixture
def last_months(hub, clock):
    """A backup, since which the hub has gained a member and two rounds of another night."""
    play_night(hub.store, [Roster(hub.store).add(name) for name in NAMES[:4]], "2026-02-20")
    backup = hub.store.export()
    Roster(hub.store).add("Zoe")
    start(hub, clock)
    finish_round(hub, clock)
    ring(hub, clock)
    return backup


def test_she_is_told_what_a_backup_holds_and_lacks_and_keeps_tonight(she, hub, last_months):
    night = hub.night
    text = upload(she, last_months).text
    assert "1 night, up to Friday, February 20, 2026, and 4 people" in text
    assert "Friday, March 20, 2026" in text and "8 players, 2 rounds" in text
    assert "would leave the roster: Zoe" in text
    assert Roster(hub.store).named("Zoe")
    assert "Later play is kept" in she.tap("Restore, and keep the later play").text
    assert (hub.night, Roster(hub.store).named("Zoe")) == (night, None)


def test_she_may_drop_tonight_or_think_again(she, hub, last_months):
    upload(she, last_months).tap("Cancel")
    assert (hub.night.date, list(hub.folder.glob("*.passing"))) == ("2026-03-20", [])
    upload(she, last_months).tap("Restore, and lose the later play")
    assert hub.night.date == "2026-02-20"


def test_a_post_with_only_the_file_restores_at_once_and_keeps_tonight(hostess, hub, last_months):
    assert "The backup is restored" in words(restore(hostess, last_months))
    assert (hub.night.date, Roster(hub.store).named("Zoe")) == ("2026-03-20", None)


def test_an_answer_about_another_file_restores_nothing(she, hostess, hub, last_months):
    upload(she, last_months)
    answer = hostess.post(f"{KIT}/restore/answer", data={"choice": "replace", "file": "other"})
    assert "no longer has that file" in words(answer)
    assert hub.night.date == "2026-03-20"


def test_switching_off_tells_every_device(she, plug_in):
    head = plug_in("head")
    assert "Everything is saved" in she.open(KIT).tap("Switch the kit off").text
    assert head.view.shut_down
