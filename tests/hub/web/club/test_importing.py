"""The preview, where the hostess settles what a list leaves in doubt."""

import html
import re

import pytest

from tests.hub.web.looks import words


def hidden(page):
    found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found}


def paste(hostess, text):
    return hostess.post("/club/import", data={"pasted": text})


def read_again(hostess, page, **how):
    return hostess.get("/club/import/preview", params={"list": hidden(page)["list"], **how})


def confirm(hostess, page, **chosen):
    fields = {name.replace("_", "-"): value for name, value in chosen.items()}
    return hostess.post("/club/import/confirm", data={**hidden(page), **fields})


def standings(roster):
    return {member.name: member.standing for member in roster.members(retired=True)}


def test_a_row_in_doubt_waits_for_her(hostess, roster):
    page = paste(hostess, "Ada Moss\nJo and Sue")
    assert 'Row 2: "Jo and Sue" does not look like one' in words(page)
    assert "Keep her or leave her out" in words(confirm(hostess, page))
    again = confirm(hostess, page, kind_1="guest", name_1="Jo Lee", email_1="jo")
    assert "An e-mail address looks like" in words(again) and 'value="Jo Lee"' in again.text
    assert roster.members() == []
    confirm(hostess, again, kind_1="guest", name_1="Jo Lee")
    assert standings(roster) == {"Ada Moss": "regular", "Jo Lee": "guest"}


@pytest.mark.parametrize(("rest", "kept"), [("keep", ["Ada", "Bea", "Jo"]), ("out", ["Jo"])])
def test_she_settles_many_doubts_at_once(hostess, roster, rest, kept):
    page = paste(hostess, "Ada - wine\nBea - pie\nJo - dip")
    assert "settle all that still say Choose" in words(page)
    confirm(hostess, page, rest=rest, kind_2="substitute")
    assert list(standings(roster)) == kept and standings(roster)["Jo"] == "substitute"


def test_she_keeps_edits_or_leaves_out_any_row(hostess, roster):
    page = paste(hostess, "Thuy Night\nAda Mos\nJo Lee")
    assert 'Left out Thuy Night Row 1: "Thuy Night" is not a person' in words(page)
    assert "Row 2 has this name" in words(confirm(hostess, page, name_2="ada mos"))
    confirm(hostess, page, kind_0="substitute", name_1="Ada Moss", phone_1="555-0101", kind_2="out")
    assert standings(roster) == {"Ada Moss": "regular", "Thuy Night": "substitute"}
    assert roster.named("Ada Moss").phone == "555-0101"


def test_a_name_that_she_types_does_not_take_another_sues_details(hostess, roster):
    roster.add("Sue", email="one@example.com")
    page = paste(hostess, "Susan <two@example.com>")
    assert "on the roster with other details" in words(confirm(hostess, page, name_0="Sue"))
    assert roster.named("Sue").email == "one@example.com"


def test_she_says_what_each_column_is(hostess, roster):
    page = paste(hostess, "Ada,Wine\nJo,Pie")
    assert "Say what each one is" in words(page) and "/confirm" not in page.text
    assert "Say what each one is" in words(confirm(hostess, page))
    confirm(hostess, read_again(hostess, page, column=["name", "skip"]))
    assert list(standings(roster)) == ["Ada", "Jo"]
    assert "That preview is over" in words(read_again(hostess, page))


def test_she_takes_a_second_block_of_names(hostess, roster):
    page = paste(hostess, "Regulars,Phone,,Subs,Phone\nAda,555-0101,,Jo,555-0102")
    confirm(hostess, read_again(hostess, page, column=["name", "phone", "name", "phone"]))
    assert standings(roster) == {"Ada": "regular", "Jo": "substitute"}
    assert roster.named("Jo").phone == "555-0102"


def test_the_preview_names_the_encoding_and_takes_another(hostess, roster):
    page = hostess.post("/club/import", files={"file": ("a.csv", "Renée".encode("mac_roman"))})
    assert "Letters read as Windows" in words(page) and "looks wrong" in words(page)
    confirm(hostess, read_again(hostess, page, encoding="mac_roman"))
    assert list(standings(roster)) == ["Renée"]


def test_she_sees_and_sets_the_standing_of_people_on_the_roster(hostess, roster):
    roster.add("Ada Moss", kind="guest"), roster.add("Jo Lee", kind="guest")
    roster.add("Sue Ott", kind="guest")
    page = paste(hostess, "Name,Status\nAda Moss,Regular\nJo Lee,\nSue Ott,")
    assert "changes from guest to regular" in words(page)
    assert "2 changes of standing" in words(confirm(hostess, page, kind_1="substitute"))
    assert list(standings(roster).values()) == ["regular", "substitute", "guest"]


def test_an_import_can_be_undone(hostess, roster):
    roster.add("Ada Moss", phone="555-0101")
    page = confirm(hostess, paste(hostess, "Ada Moss, 555-0199, sub\nJo Lee, 555-0102"))
    assert standings(roster) == {"Ada Moss": "substitute", "Jo Lee": "regular"}
    hostess.post("/hostess/undo", data={"change": hidden(page)["change"]})
    assert [(m.name, m.kind, m.phone) for m in roster.members()] == [
        ("Ada Moss", "regular", "555-0101")
    ]


def test_a_count_of_guests_makes_nobody_a_guest(hostess, roster):
    roster.add("Ada Moss")
    confirm(hostess, paste(hostess, "Name,RSVP,Guests\nAda Moss,Yes,1\nJo Lee,Yes,0"))
    assert set(standings(roster).values()) == {"regular"}


@pytest.mark.slow
def test_the_longest_list_goes_in_with_every_field_sent(hostess, roster):
    page = paste(hostess, "\n".join(f"Player {n}" for n in range(1000)))
    blank = {
        f"{name}_{n}": "" for name in ("kind", "email", "phone", "address") for n in range(1000)
    }
    confirm(hostess, page, **blank, **{f"name_{n}": f"Player {n}" for n in range(1000)})
    assert len(roster.members()) == 1000


def test_a_huge_or_empty_list_is_refused(hostess, roster):
    page = hostess.post("/club/import", files={"file": ("big.csv", b"Ada\n" * 500_000)})
    assert "up to 1 MB" in words(page)
    page = paste(hostess, "Name,Email")
    assert "no names" in words(page) and ">Name,Email</textarea>" in page.text
    assert roster.members() == []
