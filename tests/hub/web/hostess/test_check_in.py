import datetime as dt

import pytest

from bunco_hub.club import Replies, Reply, Roster, read_schedule
from bunco_hub.rules import CLASSIC, OVIEDO
from tests.hub.club.calendar.club import Club
from tests.hub.web.nights import ODD_NAME, finish_round, seat, start

DOOR = "/hostess/check-in"


@pytest.fixture
def roster(hub):
    """Four regulars, of whom Cora and Dot have said yes, and a night at check-in."""
    roster = Roster(hub.store)
    members = [roster.add(name) for name in ("Ann", "Bea Long", "Cora", "Dot")]
    meeting = read_schedule(hub.store, dt.date(2027, 1, 1)).next
    for member, guests in zip(members[2:], (0, 2), strict=True):
        Replies(hub.store, meeting).note(Reply(member, True, guests))
    hub.new_night(OVIEDO, meeting.day.isoformat())
    return roster


def here(hub):
    return [hub.night.name(player) for player in hub.night.here]


def test_a_regular_is_one_tap_and_so_is_taking_it_back(she, hub, roster):
    assert "Cora said yes Dot bringing 2 guests Ann Bea Long" in she.open(DOOR).text
    she.tap("Ann")
    assert hub.night.here == [roster.named("Ann").id]
    assert "Cora said yes Dot bringing 2 guests Ann" in she.text  # no row has moved
    she.tap("Ann")
    assert not hub.night.players


def test_all_who_said_yes_come_in_at_once(she, hub, roster):
    she.open(DOOR).tap("Check in all who said yes")
    assert here(hub) == ["Cora", "Dot"]
    assert "Check in all who said yes" not in she.offers


def test_the_pot_shows_what_is_owed_and_collected(she, hub, roster):
    she.open(DOOR).tap("Ann").tap("Bea Long").tap("Paid: Ann")
    assert "Pot $10: $5 collected, $5 owed" in she.text
    assert "Ann" not in she.open(f"{DOOR}?show=unpaid").offers
    assert "all paid" in she.tap("Paid: Bea Long").text
    assert "$5 owed" in she.open(DOOR).tap("Paid: Ann").text


def test_a_night_without_cash_has_no_paid_ticks(she, hub):
    hub.new_night(CLASSIC)
    text = she.open(DOOR).tap("Add", name="Ann").text
    assert "Paid" not in text and "Pot" not in text


def test_two_volunteers_who_tap_the_same_name_agree(she, helper, hub, roster):
    for label in ("Ann", "Paid: Ann"):
        she.open(DOOR), helper.open(DOOR)
        she.tap(label), helper.tap(label)
    assert (here(hub), hub.night.collected_cents) == (["Ann"], 500)
    she.tap("Ann"), helper.tap("Ann")
    she.agree(), helper.agree()
    assert (here(hub), helper.page.status_code) == ([], 200)


def test_a_guest_needs_only_a_first_name_and_is_known_next_time(she, hub, roster):
    she.open(DOOR).tap_twice("Add", name=ODD_NAME)
    guest = roster.named(ODD_NAME)
    assert (she.page.status_code, hub.night.here, guest.kind) == (200, [guest.id], "guest")
    assert ODD_NAME in she.offers and "<b>Zoë" not in she.page.text
    hub.new_night(OVIEDO)
    assert "She has come before" in she.open(DOOR).tap("Add", name=ODD_NAME).text
    assert hub.night.here == [guest.id]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" ", "Type her first name."),
        ("x" * 41, "That is 41 letters."),
        ("sue", "Sue is already here. Add an initial"),
        ("Bea", "Bea Long is already here. Add an initial"),
        ("Ann", "Ann is a regular."),
        ("jo@example.com", "leave out e-mail addresses"),
    ],
)
def test_a_name_that_will_not_do_is_kept_with_a_message(typed, message, she, hub, roster):
    she.open(DOOR).tap("Bea Long").tap("Add", name="Sue").tap("Add", name=typed)
    assert message in she.text and f'value="{typed}"' in she.page.text
    assert here(hub) == ["Bea Long", "Sue"]
    she.tap("Add", name="Sue K")
    assert here(hub)[-1] == "Sue K"


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        (
            "1. Ann\r\n- Bea\tLong\n\nCora, Dot, and Eve; Fay\n  Mary  Jo ,",
            ["Ann", "Bea Long", "Cora", "Dot", "Eve", "Fay", "Mary Jo"],
        ),
        ("Moss, Ada\nLee, Jo", ["Ada Moss", "Jo Lee"]),
        ("Ann, Sue", ["Ann", "Sue"]),
        ("A\nB\nE", ["A", "B", "E"]),
        ("Ann\nSubs:\nSue\nFormer members\nJo", ["Ann", "Sue"]),
    ],
)
def test_names_are_read_as_the_import_reads_them(pasted, names, she, hub, roster):
    she.open(DOOR).tap("Add them all", names=pasted)
    assert here(hub) == names


def test_a_pasted_heading_is_named_and_makes_substitutes(she, roster):
    she.open(DOOR).tap("Add them all", names="Jo\nSubs:\nSue")
    assert '"Subs:" is not a person' in she.text
    assert (roster.named("Jo").kind, roster.named("Sue").kind) == ("guest", "substitute")


def test_a_slip_at_the_door_that_is_merged_is_checked_in_once(she, hostess, hub, roster):
    she.open(DOOR).tap("Add", name="Corra")
    she.open(f"/club/roster/{roster.named('Corra').id}").tap("Merge", into=roster.named("Cora").id)
    she.agree()
    she.open(DOOR).tap("Check in all who said yes")
    assert here(hub) == ["Cora", "Dot"]
    assert sum(label.startswith("Cora") for label in she.offers) == 1


@pytest.mark.parametrize("date", ["2027-01-14", "2027-01-16"])
def test_a_night_a_day_early_or_late_has_its_yeses_and_theme(date, she, hub, roster):
    Club(hub.store, "2027-01-01", ()).edit(0, theme="Pajamas")
    she.open("/hostess/nights").tap("Start a new night", date=date)
    assert "Cora said yes" in she.text and hub.night.theme == "Pajamas"


def test_a_pasted_list_comes_in_whole_or_not_at_all(she, hub, roster):
    she.open(DOOR).tap("Add them all", names="ann\nSue\nsue")
    assert 'Row 3: "sue" is also in row 2' in she.text and "ann\nSue\nsue" in she.page.text
    assert not hub.night.players and roster.named("Sue") is None
    she.tap_twice("Add them all", names="Ann\nSue\nSue K", paid="on")
    assert hub.night.here[0] == roster.named("Ann").id
    assert (she.page.status_code, hub.night.collected_cents) == (200, 1500)


def test_four_hundred_fit_and_one_more_is_told_why_not(she, hub):
    hub.new_night(OVIEDO)
    she.open(DOOR).tap("Add them all", names="\n".join(f"Player {n}" for n in range(400)))
    assert "400 players 100 tables" in she.text
    assert "at most 400 players" in she.tap("Add", name="Sue").text
    assert Roster(hub.store).named("Sue") is None


def test_a_hub_that_cannot_save_says_so_at_the_door(she, hub, roster):
    hub.store._db.execute("PRAGMA query_only = ON")
    assert "The hub cannot save" in she.open(DOOR).tap("Add", name="Sue").text


def test_a_slip_in_a_guests_name_is_mended_on_the_roster_too(she, hub, roster):
    she.open(DOOR).tap("Ann").tap("Add", name="Sye").tap("Edit Sye").tap("Save", name="ann")
    assert "Ann is already here" in she.text
    she.tap("Save", name="Sue").tap("Edit Ann").tap("Save", name="Annie")
    assert here(hub) == ["Annie", "Sue"]
    assert roster.named("Sue") and roster.named("Ann") and not roster.named("Sye")
    assert "Ann would be here twice" in she.tap("Add them all", names="Ann").text


def test_a_latecomer_takes_a_ghosts_chair_from_the_next_round(she, hub, clock):
    start(hub, clock, 7)
    she.open().tap("Latecomers and leavers").tap("Add", name="Zoe")
    assert "takes a ghost's chair from the next round" in she.text and "Pot $40" in she.text
    assert "Zoe will join in the next round" in she.open().text
    finish_round(hub, clock)
    assert len(hub.night.round.places) == 8


def test_a_latecomer_between_rounds_is_told_her_chair(she, hub):
    seat(hub, 7)
    assert "Zoe is in: Table 1, chair D." in she.open(DOOR).tap("Add", name="Zoe").text


def test_someone_who_goes_home_leaves_a_ghost_and_her_money(she, hub, clock):
    start(hub, clock)
    she.open(DOOR).tap("Edit Bea").tap("She is going home")
    assert "p1" in hub.night.round.places and "Pot $40" in she.text
    finish_round(hub, clock)
    assert "p1" not in hub.night.round.places
    she.open(DOOR).tap("Bea went home")
    assert "p1" in hub.night.round.places


def test_someone_who_cannot_move_about_keeps_her_chair(she, hub, clock):
    start(hub, clock)
    she.open(DOOR).tap("Edit Bea").tap("Save", fixed="on")
    finish_round(hub, clock)  # she lost at the Head Table
    assert hub.night.round.places["p1"] == (0, 1)
