import datetime as dt
import json

import openpyxl
from click.testing import CliRunner

from bunco_cli import main
from bunco_hub.club import read_schedule
from bunco_hub.club.calendar.records import write_down
from tests.hub.club.past import play_night


def bunco(*words, typed=None):
    return CliRunner().invoke(main, list(map(str, words)), input=typed, catch_exceptions=False)


def test_import_prints_the_list_and_a_running_hub_sees_it(tmp_path, roster):
    (file := tmp_path / "list.csv").write_bytes("Ours;\nName;Cell\nRenée;555-0101".encode("cp1252"))
    for _ in range(2):
        result = bunco("roster", "import", file, "--data", tmp_path, "--json")
        assert json.loads(result.stdout) == [{"name": "Renée", "email": None, "phone": "555-0101"}]
    assert [member.name for member in roster.members()] == ["Renée"]


def test_a_dry_run_changes_nothing(tmp_path, roster):
    roster.add("Ada Moss")
    dry_run = ("roster", "import", "-", "--dry-run", "--data")
    result = bunco(*dry_run, tmp_path, typed="Ada Moss\nJo Lee")
    assert result.stdout.startswith("Ada Moss: On the roster\nJo Lee: New regular\n")
    assert len(roster.members()) == 1
    assert bunco(*dry_run, tmp_path / "new", typed="Jo Lee").exit_code == 0
    assert not (tmp_path / "new").exists()


def test_one_unclear_row_stops_the_whole_import(tmp_path, roster):
    result = bunco("roster", "import", "-", "--data", tmp_path, typed="Name,Email\nAda,\nJo,jo@")
    assert (result.exit_code, roster.members()) == (1, [])
    assert 'Row 3: "jo@" is not an e-mail address' in result.output


def test_options_settle_the_encoding_and_the_columns(tmp_path):
    (file := tmp_path / "list.csv").write_bytes("Renée,Wine\nJo,Pie".encode("mac_roman"))
    command = ("roster", "import", file, "--data", tmp_path, "--json")
    assert "Row 1: which of" in bunco(*command).output
    assert "Row 1: a letter" in bunco(*command, "--columns", "name,skip").output
    assert "each of these 2 columns" in bunco(*command, "--columns", "name").output
    assert "--columns" in bunco(*command, "--columns", "name,wine").output
    assert "--encoding" in bunco(*command, "--encoding", "hex").output
    result = bunco(*command, "--columns", "name,skip", "--encoding", "mac_roman")
    assert [person["name"] for person in json.loads(result.stdout)] == ["Renée", "Jo"]


def test_another_sue_stops_the_import_at_her_row(tmp_path, roster):
    roster.add("Sue", email="one@example.com")
    result = bunco("roster", "import", "-", "--data", tmp_path, typed="Ada\nSue <two@example.com>")
    assert 'Row 2: "Sue" is on the roster with other details' in result.output
    assert len(roster.members()) == 1


def hostesses(store):
    return {m.day: m.hosted_by for m in read_schedule(store, dt.date.today()).upcoming}


def test_an_import_passes_on_a_retired_hostesss_meetings_and_says_so(tmp_path, store, roster):
    for name in ("Ada", "Bea", "Jo", "Sue"):
        roster.add(name)
    write_down(store, read_schedule(store, dt.date.today()))
    before, command = hostesses(store), ("roster", "import", "-", "--data", tmp_path)
    tried = bunco(*command, "--dry-run", typed="Bea (retired)")
    assert "The calendar would change" in tried.output and hostesses(store) == before
    done = bunco(*command, typed="Bea (retired)")
    changed = [day for day, her in hostesses(store).items() if her != before[day]]
    assert changed == [day for day, her in before.items() if her == "Bea"] != []
    assert all(f"{day:%B} {day.day}" in done.output for day in changed)


def test_an_import_shifts_no_meeting_that_was_not_yet_written_down(tmp_path, store, roster):
    for name in ("Ada", "Bea", "Jo", "Sue"):
        roster.add(name)
    write_down(store, read_schedule(store, dt.date.today() - dt.timedelta(days=200)))
    before = hostesses(store)
    bunco("roster", "import", "-", "--data", tmp_path, typed="Kay\nLiz")
    assert hostesses(store) == before


def test_export(tmp_path, store, roster):
    club = [roster.add(name) for name in ("Ada", "Jo", "Sue", "Bea")]
    play_night(store, club, "2027-01-15")
    play_night(store, club, "2027-02-19")
    export = ("export", "--data", tmp_path)
    assert len(bunco(*export).stdout.splitlines()) == 1 + 2 * 4
    assert len(json.loads(bunco(*export, "--json").stdout)) == 2
    for run, date in (("--from", "2027-02-19"), ("--to", "2027-01-15")):
        assert [n["date"] for n in json.loads(bunco(*export, "--json", run, date).stdout)] == [date]
    assert (
        "earlier date first" in bunco(*export, "--from", "2027-02-01", "--to", "2027-01-01").output
    )
    record = json.loads(bunco(*export, "--json", "--night", "last").stdout)
    assert (record["date"], record["players"]["Ada"]["wins"]) == ("2027-02-19", 6)
    bunco(*export, tmp_path / "one.XLSX", "--night", "2027-01-15")
    assert openpyxl.load_workbook(tmp_path / "one.XLSX")["Nights"].max_row == 2

    assert "2027-01-15, 2027-02-19" in bunco(*export, "--night", "2027-03-19").output
    assert "must end in" in bunco(*export, tmp_path / "hub.db").output
    assert "Nothing was exported" in bunco(*export, tmp_path / "no" / "such.csv").output
    assert "--data" in bunco("export", "--data", tmp_path / "elsewhere").output


def test_a_guessed_encoding_is_named_only_where_it_matters(tmp_path):
    for name, told in (("Renée Dubé", True), ("Ada Moss", False)):
        typed = f"Name,Email\n{name},ada@example.com\n".encode("cp1252")
        result = bunco("roster", "import", "-", "--data", tmp_path, typed=typed)
        assert ("read as Windows text" in result.output) == told
