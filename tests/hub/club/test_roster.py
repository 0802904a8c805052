import datetime as dt

import pytest

from bunco_hub.club import Mistake, Replies, Reply, read_schedule
from bunco_hub.club.roster.importing import carry_out, plan_import
from bunco_hub.club.roster.list_import import read_list


def bring_in(roster, text):
    changes = plan_import(read_list(text).people(), roster)
    carry_out(changes, roster)
    return [str(change) for change in changes]


def names(roster):
    return [member.name for member in roster.members()]


def edit(roster, member, **changes):
    fields = {"name": member.name, "kind": member.kind, "email": "", "phone": "", "address": ""}
    roster.edit(member.id, **{**fields, "hosts": True, **changes})


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"name": " \u200b"}, "name"),
        ({"name": "x" * 41}, "name"),
        ({"name": "renee  DUBE"}, "name"),
        ({"name": "Jo", "email": "jo at home"}, "email"),
        ({"name": "Jo", "phone": "555"}, "phone"),
        ({"name": "Jo", "kind": "queen"}, "kind"),
    ],
)
def test_a_mistake_names_its_field_and_adds_nobody(roster, typed, field):
    roster.add("Renée Dubé")
    with pytest.raises(Mistake) as caught:
        roster.add(**typed)
    assert (caught.value.field, names(roster)) == (field, ["Renée Dubé"])


def test_importing_again_adds_details_but_nobody_twice(roster):
    assert bring_in(roster, "Ada Moss\nRenée Dubé") == ["New regular"] * 2
    assert bring_in(roster, "ADA MOSS,ada@example.com\nRenee Dube,\nSubs:\nJo Lee") == [
        "On the roster; adds her e-mail",
        "On the roster",
        "New substitute",
    ]
    bring_in(roster, "Ada Moss")
    assert names(roster) == ["Ada Moss", "Jo Lee", "Renée Dubé"]
    assert roster.named("Ada Moss").email == "ada@example.com"


def test_an_old_list_does_not_undo_a_rename_a_merge_or_a_retirement(roster):
    old_list = "Ada Moss\nLiz Ott\nElizabeth Ott\nJo Lee"
    bring_in(roster, old_list)
    edit(roster, roster.named("Ada Moss"), name="Ada Fox")
    roster.merge(roster.named("Liz Ott").id, roster.named("Elizabeth Ott").id)
    roster.retire(roster.named("Jo Lee").id)
    assert bring_in(roster, old_list) == [
        "On the roster as Ada Fox",
        "On the roster as Elizabeth Ott",
        "On the roster",
        "Retired",
    ]
    assert names(roster) == ["Ada Fox", "Elizabeth Ott"]


def test_an_address_finds_a_new_surname_but_not_a_daughter(roster):
    roster.add("Ada Moss", email="home@example.com")
    assert bring_in(roster, "Ada Fox <home@example.com>") == ["On the roster as Ada Moss"]
    assert bring_in(roster, "Mia Moss <home@example.com>") == ["New regular"]


def test_another_sue_is_not_taken_for_the_first(roster):
    roster.add("Sue", email="one@example.com")
    (change,) = plan_import(read_list("Sue <two@example.com>").people(), roster)
    assert "add an initial" in change.doubt


def test_a_merge_keeps_details_replies_and_every_earlier_id(store, roster):
    liz = roster.add("Liz", email="liz@example.com")
    beth, elizabeth = roster.add("Beth"), roster.add("Elizabeth", phone="407-555-0101")
    Replies(store, read_schedule(store, dt.date(2027, 1, 1)).next).note(Reply(liz, True, guests=2))
    roster.merge(liz.id, beth.id)
    roster.merge(beth.id, elizabeth.id)
    (kept,) = roster.members()
    assert roster.member(liz.id) == roster.member(beth.id) == kept
    assert (kept.email, kept.phone) == ("liz@example.com", "407-555-0101")
    assert Replies(store, read_schedule(store, dt.date(2027, 1, 1)).next).yeses() == [
        Reply(kept, True, 2)
    ]
    with pytest.raises(Mistake):
        roster.merge(kept.id, liz.id)


@pytest.mark.parametrize("retired", [False, True])
def test_a_regular_is_still_one_after_a_merge(roster, retired):
    liz, beth = roster.add("Liz"), roster.add("Beth", kind="regular" if retired else "guest")
    roster.retire(beth.id, retired)
    roster.merge(liz.id, beth.id)
    assert roster.named("Beth").takes_turns


def test_a_list_changes_the_standing_of_someone_on_the_roster(roster):
    roster.add("Ada Moss", kind="guest"), roster.add("Jo Lee")
    text = "Name,Status,Address\nAda Moss,Regular,12 Oak St\nJo Lee,Inactive,\nSue Ott,Retired,"
    assert bring_in(roster, text) == [
        "On the roster; changes from guest to regular; adds her address",
        "On the roster; changes from regular to retired",
        "New, as retired",
    ]
    (ada,) = roster.members()
    assert (ada.takes_turns, ada.address) == (True, "12 Oak St")


def test_forgotten_details_are_gone_from_the_disk(tmp_path, store, roster):
    ada = roster.add("Ada Moss", email="first@example.com")
    bring_in(roster, "\n".join(f"Player {n} <p{n}@example.org>" for n in range(200)))
    details = {"email": "second@example.com", "phone": "407-555-0101", "address": "12 Oak St"}
    edit(roster, ada, name="Ada Fox", **details)

    def on_disk():
        store.wait_for_backup()
        return b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())

    assert b"second@example.com" in on_disk()
    roster.forget(ada.id)
    for detail in ("first@example.com", *details.values()):
        assert detail.encode() not in on_disk()
    assert roster.member(ada.id).name == "Ada Fox"

    roster.forget(ada.id, name_too=True)
    assert b"Ada " not in on_disk()
    assert roster.member(ada.id).retired
