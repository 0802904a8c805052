from dataclasses import replace

from bunco_hub.house_rules import save_club_rules
from bunco_hub.rules import CLASSIC, OVIEDO
from tests.hub.club.calendar.club import Club
from tests.hub.web.nights import check_in, finish_round, seat, start


def test_from_nothing_to_the_first_bell_there_is_one_next_thing(she, hub):
    assert she.open().next == "Start a new night"
    she.tap("Start a new night", date="2027-01-15")
    assert she.open().next == "Check in the players"
    she.tap(she.next).tap("Add them all", names="Ann, Bea, Cora, Dot").tap("Next")
    for step in ("Draw the seats", "Open the night", "Ring to start"):
        assert she.next == step
        she.tap(step)
    assert (hub.night.stage, hub.night.date) == ("playing", "2027-01-15")


def test_last_months_night_is_kept_when_a_new_one_starts(she, hub, clock):
    start(hub, clock)
    finish_round(hub, clock)
    old = hub.night_id
    she.open("/hostess/nights")
    assert "Friday, March 20, 2026 8 players, at set 1, round 2" in she.text
    assert (
        "with 8 players and 1 round, is put away"
        in she.tap("Start a new night", date="2026-04-17").text
    )
    she.tap_twice("Yes, go ahead")
    assert (hub.night.date, len(hub.store.night_ids())) == ("2026-04-17", 2)

    she.open("/hostess/nights").tap("Go back to an earlier night")
    she.tap("Resume Friday, March 20, 2026, 8 players, at set 1, round 2", date="2026-04-17")
    assert (hub.night_id, hub.night.date, hub.night.round.number) == (old, "2026-03-20", 2)


def test_a_new_night_started_by_a_slip_can_be_undone(she, helper, hub, clock):
    start(hub, clock)
    old = hub.night_id
    helper.open("/hostess/nights")
    she.open("/hostess/nights").tap("Start a new night").agree()
    assert "A new night is started." in helper.tap("Start a new night").text
    she.open("/hostess/changes").tap("Undo: A new night is started.")
    assert (hub.night_id, hub.night.stage, len(hub.store.night_ids())) == (old, "playing", 2)


def test_a_night_set_up_the_day_before_takes_todays_date(she, hub):
    check_in(hub)
    she.open("/hostess/nights")
    she.tap("Resume Friday, March 20, 2026, 8 players, not opened yet", date="2026-03-21")
    assert hub.night.date == "2026-03-21"


def test_the_theme_comes_from_the_clubs_schedule(she, hub):
    Club(hub.store, "2027-01-01", ()).edit(0, theme="Pajamas")
    she.open().tap("Start a new night", date="2027-01-15")
    assert "Pajamas" in she.open().text


def test_the_clubs_own_rules_come_first_and_can_be_changed_until_the_night_opens(she, hub):
    ours = replace(OVIEDO, name="Elm Street", sets=2)
    save_club_rules(hub.store, ours)
    she.open().tap("Start a new night")
    assert hub.night.rules == ours
    she.open().tap("Change rules or date").tap("Save", rules="classic", date="2027-02-19")
    assert (hub.night.rules, hub.night.date) == (CLASSIC, "2027-02-19")


def test_rules_from_a_file_are_offered_again_beside_the_built_in_ones(she, hub):
    check_in(hub, sets=1)
    she.open("/hostess/nights").tap("Start a new night").agree()
    assert hub.night.rules.sets == 1
    she.open("/hostess/nights").tap("Start a new night", rules="oviedo, as built in")
    assert hub.night.rules == OVIEDO


def test_a_bad_date_is_told_beside_the_field_and_changes_nothing(she, hub):
    seat(hub)
    she.open("/hostess/nights/change").tap("Save", date="Friday", theme="Hats")
    assert "Choose a date" in she.text and 'value="Hats"' in she.page.text
    assert (hub.night.date, hub.night.theme) == ("2026-03-20", "")


def test_with_no_night_every_page_leads_to_starting_one(she):
    for path in ("check-in", "seats", "printout", "player", "nights/change"):
        assert she.open(f"/hostess/{path}").next == "Start a new night"
