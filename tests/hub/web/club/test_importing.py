"""The preview, where the hostess settles what a list leaves in doubt."""

import html
import re

from tests.hub.web.looks import words


def hidden(page, name):
    return html.unescape(re.search(f'name="{name}" value="([^"]*)"', page.text)[1])


def paste(hostess, text):
    return hostess.post("/club/import", data={"pasted": text})


def read_again(hostess, page, **how):
    return hostess.get("/club/import/preview", params={"list": hidden(page, "list"), **how})


def confirm(hostess, page, **chosen):
    fields = {name.replace("_", "-"): value for name, value in chosen.items()}
    return hostess.post("/club/import/confirm", data={"people": hidden(page, "people"), **fields})


def standings(roster):
    return {member.name: member.standing for member in roster.members(retired=True)}


def test_a_row_in_doubt_waits_for_her(hostess, roster):
    page = paste(hostess, "Ada Moss\nJo and Sue")
    assert 'Row 2: "Jo and Sue" may be two people' in words(page)
    assert "Row 2: it is still in doubt" in words(confirm(hostess, page))
    assert "Row 2: check the email" in words(confirm(hostess, page, kind_1="guest", email_1="jo"))
    assert roster.members() == []
    confirm(hostess, page, kind_1="guest", name_1="Jo Lee")
    assert standings(roster) == {"Ada Moss": "regular", "Jo Lee": "guest"}


def test_she_keeps_or_leaves_out_any_row(hostess, roster):
    page = paste(hostess, "Thuy League\nAda Moss\nJo Lee")
    assert 'Left out Thuy League Row 1: "Thuy League" is not a person' in words(page)
    confirm(hostess, page, kind_0="substitute", kind_2="out")
    assert standings(roster) == {"Ada Moss": "regular", "Thuy League": "substitute"}


def test_she_says_what_each_column_is(hostess, roster):
    page = paste(hostess, "Ada,Wine\nJo,Pie")
    assert "Say what each one is" in words(page) and 'name="people"' not in page.text
    confirm(hostess, read_again(hostess, page, column=["name", "skip"]))
    assert list(standings(roster)) == ["Ada", "Jo"]
    assert "That preview is over" in words(read_again(hostess, page))


def test_the_preview_names_the_encoding_and_takes_another(hostess):
    page = hostess.post("/club/import", files={"file": ("a.csv", "Renée".encode("mac_roman"))})
    assert "Letters read as Windows" in words(page) and "looks garbled" in words(page)
    assert "Renée" in words(read_again(hostess, page, encoding="mac_roman"))


def test_she_sees_and_sets_the_standing_of_people_on_the_roster(hostess, roster):
    roster.add("Ada Moss", kind="guest"), roster.add("Jo Lee", kind="guest")
    roster.add("Sue Ott", kind="guest")
    page = paste(hostess, "Name,Status\nAda Moss,Regular\nJo Lee,\nSue Ott,")
    assert "changes from guest to regular" in words(page)
    assert "2 changes of standing" in words(confirm(hostess, page, kind_1="substitute"))
    assert list(standings(roster).values()) == ["regular", "substitute", "guest"]


def test_a_program_confirms_with_four_fields_to_a_person(hostess, roster):
    people = '[["Ada Moss", "ada@example.com", "", ""], ["Jo Lee", "", "", "guest"]]'
    hostess.post("/club/import/confirm", data={"people": people})
    assert standings(roster) == {"Ada Moss": "regular", "Jo Lee": "guest"}


def test_a_huge_empty_or_damaged_list_is_refused(hostess, roster):
    page = hostess.post("/club/import", files={"file": ("big.csv", b"Ada\n" * 500_000)})
    assert "up to 1 MB" in words(page)
    assert "no names" in words(paste(hostess, "Name,Email"))
    assert hostess.post("/club/import/confirm", data={"people": "[[1]]"}).status_code == 409
    assert roster.members() == []
