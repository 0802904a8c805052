"""An unclear list is refused, with its row and the cause."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_hub.club.roster.list_import import ROLES, Unclear, read_list
from tests.hub.club.list_import.lists import read, refusal


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no names"),
        ("name,email\n", "no names"),
        ("name,email\nAda,ada@example.com\n,jo@example.com", "Row 3: there is no name"),
        ("name,email\nAda,ada at example", 'Row 2: "ada at example" is not an e-mail'),
        ("name,email\nAda,ada moss@example.com", "Row 2"),
        ("name,email\nMoss, Ada,ada@example.com", 'Row 2: "ada@example.com" has no column'),
        ("name,paid\nMoss, Ada,x", "Row 2: \"x\" has no column"),
        ("name,phone\nAda,4.07556E+09", "Row 2: \"4.07556E+09\" is not a phone"),
        ("name,phone\nAda,555", 'Row 2: "555" is not a phone'),
        ("name,email\nada@example.com,", "Row 2"),
        ("email,phone\nada@example.com,407-555-0101", "Row 1: no column is labelled"),
        ("Name,Name\nAda,Jo", "Row 1"),
        ("Ada Moss,ada@example.com\nName,Email\nJo,", "Row 1: it looks like a person"),
        ("Name,Ada Moss,Jo Lee\nEmail,ada@example.com,jo@example.com", "Row 2"),
        ('name,email\n"Ada,ada@example.com\nJo,', "Row 2: a quotation mark"),
        ("name,email\nSue Ott,a@example.com\nSue Ott,b@example.com", "Row 3: \"Sue Ott\" is also"),
        ("Sue\nAda\nSue", 'Row 3: "Sue" is also in row 1'),
        ("Player 1,Ada Moss\nPlayer 2,\nPlayer 3,Jo Lee", "Row 1: which of"),
        ("Ada, Wine\nJo, Pie", 'Row 1: is Ada, with "Wine"'),
        ("Ada Moss\n12 Oak St\nOviedo\n555-0101\n\nJo Lee\n4 Elm Ave", 'Row 3: is "Oviedo"'),
        ("Apples,Red\nPears,Green", "Row 1: which of"),
        ("Ada,Jo\nSue,Mary", "Row 1: which of"),
        ("Ada,Wine\nJo,Dessert", "Row 1: which of"),
        ("Ada,Moss\nJo,O'Neil", "Row 1: which of"),
        ("Name,Status\nAda,Regular\nJo,On leave", 'Row 3: is Jo, with "On leave", a regular'),
        ("Thuy,Grace\nWren,Ott\nNgozi,Lee", "Row 1: which of"),
        ("Ada,Moss,ada@a.co\nJo,Lee,jo@a.co\nSue,Guest,", "Row 1: which of"),
        ("Ada,Marie,Moss,ada@example.com\nJo,Ann,Lee,jo@example.com", "Row 1: which of"),
        ("Ada,Moss,ada@a.co\nJo,Lee,jo@a.co\nSue Ott,May Fox,", "Row 1: which of"),
        ("Thuy,Kim,555-0101\nWren,Rose,555-0102", "Row 1: which of"),
        ("Ada Moss, Jo Lee\nSue Ott", "Row 1: \"Ada Moss, Jo Lee\" does not look like one"),
        ("Ada Moss\nsue@example.com\nJo Lee", "Row 2: there is no name"),
        ("Oak Street,\nAda,555-0101\nJo,555-0102\nSue,555-0103", "may be a title or a name"),
        ("[main]\nkey=value", "Row 2"),
        ("Ada Moss\nSue Ott\nLee, Jo", "Row 3"),
        ("Ada Moss, Oak Lane\nSue Ott\nMay Fox", "Row 1"),
        ("Ada Moss, Jo Lee\nSue Ott, May Fox", "Row 1"),
        ("Ada Moss\nJo and Sue", "Row 2: \"Jo and Sue\" does not look like one"),
        ("Ada Moss ada@example", "Row 1"),
        ("Ada Moss <ada@example.com>, jo@example.com", "Row 1: there is no name"),
        ("Oak Street\n\nAda,ada@example.com\nJo,jo@example.com", "may be a title or a name"),
        ("Ada\n" + "Xy" * 40, "Row 2: check the name"),
        ("Ada\n12345", "Row 2"),
        ("Ada Moss,ada@example.com\nJo Lee,jo.example.com", 'Row 2: "jo.example.com" is no'),
        ("Ada Moss,407-555-0101\nJo Lee,555-01", 'Row 2: "555-01" is no'),
        ("First,Last\nAda,Moss\n,Lee", "Row 3: there is no name"),
        ("Ada <ada@example.com>, Van Dyke, Jo <jo@example.com>", '"Van Dyke, Jo" does not'),
        ("January,Ada,Moss\nFebruary,Jo,Lee", "Row 1: which of"),
        ("Ada Moss, Wine", "Row 1"),
        ("Ada Moss\n\nSent from my phone", "Row 3: \"Sent from my phone\" does not look like"),
        ("Ada Moss\nSue (tall)", 'Row 2: is Sue, with "tall"'),
        ("Name\nAda Moss\nSue (tall)", 'Row 3: is Sue, with "tall"'),
        ("Name,Email\nAda Moss\nSue (tall)", 'Row 3: is Sue, with "tall"'),
        ("Name,Email\nAda Moss,\nPlease bring $5 each", 'Row 3: "Please bring $5 each" does not'),
        ("Name,Email\nAda Moss,\nBunco Club,club@example.com", 'Row 3: "Bunco Club" does not'),
        ("Ada Moss, Renée Dubé,\nJo O'Neil.", 'Row 1: "Ada Moss, Renée Dubé" does not'),
        ("Ada Moss\nYes\nJo Lee\nNo", 'Row 4: is each "No" for the name above or below?'),
        ("Name,Email,Phone\nName,Phone,Email\nAda,555-0101,", "Row 2: from here the labels are"),
        ("%PDF-1.7", "not a list of names"),
        ('[{"name": "Ada"}]', "does not look like one"),
        (r"{\rtf1\ansi Ada Moss}", "does not look like one"),
        ("PK\x03\x04 and no more", "damaged"),
    ],
)  # fmt: skip
def test_an_unclear_list_is_refused_with_its_row_and_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    "note",
    ["Have Fun", "Good Luck", "See Ya Soon", "Happy Birthday", "Best Wishes", "Let Me Know",
     "Park On Street", "No Kids", "Can't Wait", "Merry Christmas", "Potluck"],
)  # fmt: skip
def test_a_note_in_capitals_is_asked_about(note):
    assert f'Row 3: "{note}" does not look like' in refusal(f"Ada Moss\nJo Lee\n{note}")


def test_a_name_that_shares_a_word_with_a_note_is_not():
    names = ["Lisa See", "My Tran", "Hope Park", "Merry Good", "Happy", "So Young Park", "Þórður Á"]
    assert [name for name, _, _ in read("\n".join(names))] == names


@pytest.mark.parametrize(
    ("text", "cause", "roles"),
    [
        ("Jan, Ada Moss\nFeb, Jo Lee", "Row 1: which of", ["skip", "name"]),
        ("Name,,Paid\nAda,Moss,x\nJo,Lee,", "Row 1", ["first", "last", "skip"]),
    ],
)
def test_unclear_columns_are_read_once_she_names_them(text, cause, roles):
    assert cause in refusal(text)
    assert [name for name, _, _ in read(text, roles=roles)] == ["Ada Moss", "Jo Lee"]


scraps = st.sampled_from(
    [*',;\t|"\n\r<>@ -=.\0\x1c', "Name", "Email", "First", "Ada", "Jo Lee", "a@b.co", "To:", "Subs",
     "407-555-0101", "é", " and ", "Yes", "12 Oak St", "1. ", "(", ")", "BEGIN:VCARD\n"]
)  # fmt: skip


@settings(max_examples=400)
@given(st.binary(max_size=60) | st.lists(scraps, max_size=25).map("".join))
def test_nonsense_gives_named_people_or_a_refusal(data):
    with suppress(Unclear):
        assert all(name and name == name.strip() for name, _, _ in read(data))


@settings(max_examples=100)
@given(st.lists(scraps, max_size=25).map("".join), st.data())
def test_any_column_can_be_given_any_role(text, data):
    with suppress(Unclear):
        roles = [data.draw(st.sampled_from(ROLES)) for _ in read_list(text).columns]
        listing = read_list(text, roles=roles)
        assert [role for _, role in listing.columns] == roles
        assert all(person.name for person in listing.people())
