from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_hub.web import create_app
from tests.hub.web.looks import words
from tests.hub.web.nights import finish_round, start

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


def test_switching_off_tells_every_device(she, plug_in):
    head = plug_in("head")
    assert "Everything is saved" in she.open(KIT).tap("Switch the kit off").text
    assert head.view.shut_down
