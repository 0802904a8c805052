"""An evening on an installed Pi that is both a hub and a table."""

import json
from pathlib import Path

from deploy.checks.boot import images, radios
from deploy.checks.boot.hostess import Hostess
from deploy.checks.boot.machine import MEMORY_MB, Machine, switched_on

USERS = {"hub": "bunco", "table": "bunco-table"}
GUESTS = ["Ada", "Bea", "Cat", "Dee", "Eva", "Fay", "Gwen", "Hope"]
TABLE_LOG = "journalctl --quiet --boot --unit bunco-table --output cat"


def play(folder: Path) -> None:
    images.copy(folder / "installed.img", folder / "card.img")
    with switched_on(folder, "card.img") as pi:
        both_start_by_themselves(pi)
        each_has_its_own_user_and_sandbox(pi)
        radios.a_phone_joins_the_hotspot(pi)
        lid_card = pi.run("cat /root/installer-said")
        hostess = Hostess(pi, lid_card)
        a_videos_throws_are_scored(pi, hostess)
        the_memory_suffices(pi)
        the_watchdog_restarts(pi, "hub")
        # The table's folder is left as a release with one user for both programs had it.
        the_watchdog_restarts(pi, "table", meanwhile="chown -R bunco: /var/lib/bunco/table")
        the_plug_is_pulled_in_mid_round(pi)
    with switched_on(folder, "card.img") as pi:
        both_start_by_themselves(pi)
        hostess = Hostess(pi, lid_card)
        expect_rolls(pi, hostess, "first", "second")
        print("ok: after a pulled plug, every roll counts once, even one that only the table had")
        radios.a_pi_that_woke_first_moves_to_the_kits_router(pi)
        hostess.tap("/hostess/kit", "/hostess/kit/off")
        pi.wait_until_off()
    assert "reboot: Power down" in (folder / "console.log").read_text(errors="replace")
    print("ok: the hostess's page switches the machine off")


def unit(pi: Machine, role: str, name: str) -> str:
    return pi.run(f"systemctl show --value --property {name} bunco-{role}")


def both_start_by_themselves(pi: Machine) -> None:
    pi.wait_for(f"{TABLE_LOG} | grep 'Connected to the hub'")
    assert pi.run("systemctl is-system-running --wait || systemctl --failed") == "running"
    assert pi.run("ip route show default; ip -6 route show default") == ""
    for role in USERS:
        assert (unit(pi, role, "ActiveState"), unit(pi, role, "NRestarts")) == ("active", "0")
        ready_s = int(unit(pi, role, "ActiveEnterTimestampMonotonic")) / 1e6
        print(f"ok: the {role} starts by itself, and is ready {ready_s:.0f} s after power-on")
    assert pi.run("journalctl --quiet --boot --unit 'bunco-*' --priority warning") == ""


def each_has_its_own_user_and_sandbox(pi: Machine) -> None:
    for role, user in USERS.items():
        pid, (other,) = unit(pi, role, "MainPID"), USERS.keys() - {role}
        assert pi.run(f"stat --format %U /proc/{pid}") == user
        pi.run(f"grep 'NoNewPrivs:.1' /proc/{pid}/status")
        inside = (
            f"nsenter --target {pid} --mount setpriv --reuid {user} --regid {user} --clear-groups"
        )
        pi.run(f"{inside} test -w /var/lib/bunco/{role}")
        assert "Permission denied" in pi.run(f"! {inside} ls /var/lib/bunco/{other}")
        assert "Read-only" in pi.run(f"! nsenter --target {pid} --mount touch /opt/bunco/x")
        print(f"ok: the {role} runs as {user}, and can write only to its own folder")


def a_videos_throws_are_scored(pi: Machine, hostess: Hostess) -> None:
    hostess.tap("/hostess/nights", "/hostess/nights/new", date="2027-01-15", rules="oviedo")
    hostess.tap("/hostess/check-in", "/hostess/check-in/several", names="\n".join(GUESTS))
    hostess.tap("/hostess", "/hostess/seats/draw")
    hostess.tap("/hostess", "/hostess/open")
    hostess.tap("/hostess", "/hostess/bell")
    expect_rolls(pi, hostess, "first")
    pi.run("ln -sf none.avi /srv/at-boot.avi; sync; ln -sf /srv/second.avi /run/camera.avi")
    pi.run(f"grep /cv2/ /proc/{unit(pi, 'table', 'MainPID')}/maps")
    wheel = pi.run("cd /opt/bunco/current/lib/*/site-packages; grep -H Tag: opencv*/WHEEL")
    assert wheel.endswith("aarch64")
    print(f"ok: a video's throws are scored, by {wheel.partition('.dist-info')[0]} on arm64")


def the_watchdog_restarts(pi: Machine, role: str, meanwhile: str = "true") -> None:
    hung = unit(pi, role, "MainPID")
    since = float(pi.run(f"kill -STOP {hung}; {meanwhile}; cut -d ' ' -f 1 /proc/uptime"))
    pi.run(f"timeout 300 tail --pid {hung} --follow /dev/null")
    pi.wait_for(f"systemctl is-active bunco-{role}")
    pi.run(f"journalctl --boot --unit bunco-{role} | grep 'Watchdog timeout'")
    back_s = int(unit(pi, role, "ActiveEnterTimestampMonotonic")) / 1e6 - since
    print(f"ok: the watchdog has a hung {role} running again in {back_s:.0f} s")


def the_memory_suffices(pi: Machine) -> None:
    assert pi.run("grep oom_kill /proc/vmstat; tail -n +2 /proc/swaps") == "oom_kill 0"
    peaks = {
        role: int(pi.run(f"grep VmHWM /proc/{unit(pi, role, 'MainPID')}/status").split()[1]) // 1024
        for role in USERS
    }
    print(f"ok: both fit in {MEMORY_MB} MB with no swap; peak MB resident: {json.dumps(peaks)}")


def the_plug_is_pulled_in_mid_round(pi: Machine) -> None:
    """The hub is frozen in the second video, so that only the table has the last throw."""
    hub = unit(pi, "hub", "MainPID")
    this_run = f"journalctl _SYSTEMD_INVOCATION_ID={unit(pi, 'table', 'InvocationID')}"
    pi.wait_for(
        f"grep -F {_as_logged(images.VIDEOS['second'][0])} /var/lib/bunco/table/outbox/*.log"
    )
    outbox = pi.run(f"kill -STOP {hub}; cat /var/lib/bunco/table/outbox/*.log")
    assert _as_logged(images.VIDEOS["second"][-1]) not in outbox, "the hub was frozen too late"
    pi.wait_for(f"{this_run} | grep 'The video has ended'")
    pi.run(f"grep 'State:.T' /proc/{hub}/status")
    pi.pull_the_plug()


def expect_rolls(pi: Machine, hostess: Hostess, *videos: str) -> None:
    thrown = [list(faces) for video in videos for faces in images.VIDEOS[video]]
    for _ in range(40):
        table = hostess.head_table()
        if len(table["rolls"]) >= len(thrown):
            break
        pi.run("sleep 3")
    assert [roll["dice"] for roll in table["rolls"]] == thrown, (table, pi.run(TABLE_LOG))
    assert sorted(table["points"]) == [0, sum(faces.count(1) for faces in thrown)], table


def _as_logged(faces: tuple[int, ...]) -> str:
    return ",".join(map(str, faces))
