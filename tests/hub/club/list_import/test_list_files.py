"""Lists as programs save them: encodings, workbooks and sizes."""

import csv
import io
import textwrap
import zipfile
from email.utils import formataddr

import openpyxl
import pytest
import vobject
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_hub.club.roster.list_import import MOST_BYTES, read_list
from tests.hub.club.list_import.lists import (
    ADA,
    NAMES,
    RENEE,
    read,
    refusal,
    workbook,
)


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
@pytest.mark.parametrize(
    "name",
    ["Renée Dubé", "María Peña", "Zoë Müller", "Françoise Côté", "Élise Núñez", "RENÉE DUBÉ"],
)
def test_any_usual_encoding(encoding, name):
    assert read(f"Name,Email\r\n{name},\r\n".encode(encoding)) == [(name, None, None)]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_an_old_encoding_is_queried_until_it_is_named(encoding):
    data = "Ada Moss\nRenée Dubé".encode(encoding)
    assert "Row 2: a letter" in refusal(data)
    assert read(data, encoding=encoding) == NAMES[:2]


@pytest.mark.parametrize(("name", "encoding"), [("Анна Иванова", "cp1251"), ("Ola Dąb", "cp1250")])
def test_so_is_an_eastern_one(name, encoding):
    data = f"Ada Moss\n{name}".encode(encoding)
    assert "Name the encoding" in refusal(data)
    assert read(data, encoding=encoding)[1][0] == name


@pytest.mark.parametrize("data", ["Renée".encode().decode("cp1252"), "Ren\ufffde"])
def test_a_garbled_name_is_in_doubt(data):
    assert "Row 1: a letter" in refusal(data)


def test_a_workbook_is_searched_for_its_list():
    header = ["Name", "Email", "Phone"]
    data = workbook(
        Notes=[["Bring five dollars"]],
        Ours=[[], [None, "Bunco"], [None, *header], [None, *ADA], [None, *RENEE]],
        Scores=[["Name", "Wins"], ["Ada Moss", 12]],
        Subs=[["Jo O'Neil", 4075550103.0]],
    )
    assert read(data) == [ADA, RENEE, ("Jo O'Neil", None, "4075550103")]
    assert read_list(data).people()[2].kind == "substitute"
    assert '"Old" and "New"' in refusal(workbook(Old=[header, ADA], New=[header, RENEE]))
    link = '=HYPERLINK("mailto:ada@example.com","Write")'
    assert read(workbook(Ours=[header, [ADA[0], link, ADA[2]]])) == [ADA]
    assert "Row 3: the name is a formula" in refusal(workbook(Ours=[header, ADA, ["=B9"]]))


def test_a_phone_kept_as_a_number_reads_as_the_sheet_shows_it():
    book = openpyxl.load_workbook(io.BytesIO(workbook(A=[["Name", "Cell"], ["Jo", 4075550103]])))
    book.active["B2"].number_format = r"[<=9999999]###\-####;\(###\)\ ###\-####"
    book.save(file := io.BytesIO())
    assert read(file.getvalue()) == [("Jo", None, "(407) 555-0103")]


def test_limits():
    assert len(read("\n".join(f"Player {n}" for n in range(1000)))) == 1000
    assert "1,000 people" in refusal("\n".join(f"Player {n}" for n in range(1001)))
    assert "1,000 people" in refusal("Ada Moss, " * 30_000)
    assert "far more than a list" in refusal(("lorem ipsum " * 100 + "\n") * 500)
    assert "1 MB" in refusal(b"a" * (MOST_BYTES + 1))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 6_000_000)
    assert "5 MB" in refusal(file.getvalue())


people = st.lists(
    st.tuples(
        st.sampled_from(["Ada", "Renée", "Jo", "Mary Ann", "Zoë", "Nan", "María", "June"]),
        st.sampled_from(["Moss", "Dubé", "O'Neil", "de la Peña", "Lee-Ott", "St. John"]),
        st.none() | st.from_regex(r"[a-z]{1,5}([._+][a-z]{1,5})?@example\.com", fullmatch=True),
        st.sampled_from([None, "(407) 555-0101", "+44 20 7946 0958", "4075550101", "555.0101"]),
    ),
    min_size=2,
    max_size=6,
    unique_by=lambda person: person[:2],
)


@settings(max_examples=120)
@given(
    people=people,
    order=st.permutations(range(3)),
    top=st.sampled_from(["", "labels", "title and labels"]),
    separator=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_club_saved_any_way_comes_back(
    people, order, top, separator, quoting, line_end, encoding
):
    club = [(f"{first} {last}", email, phone) for first, last, email, phone in people]
    rows = [("Name", "E-mail", "Phone")] * ("labels" in top) + club
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator=line_end)
    writer.writerows([["Oak Street"], []] * ("title" in top))
    writer.writerows([row[column] for column in order] for row in rows)
    assert read(file.getvalue().encode(encoding)) == club


@settings(max_examples=60)
@given(people=people, width=st.integers(30, 90), field=st.sampled_from(["", "To: "]))
def test_an_address_line_folded_anywhere_comes_back(people, width, field):
    club = [(f"{one[0]} {one[1]}", f"p{n}@example.com", None) for n, one in enumerate(people)]
    line = ", ".join(f"{name} <{email}>" for name, email, _ in club)
    assert read(textwrap.fill(field + line, width, break_on_hyphens=False)) == club
    assert read(field + ", ".join(formataddr(person[:2]) for person in club)) == club


@settings(max_examples=40)
@given(people=people, encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_any_contact_cards_come_back(people, encoding):
    club, text = [(f"{first} {last}", email, phone) for first, last, email, phone in people], ""
    for person in club:
        card = vobject.vCard()
        for field, value in zip(("fn", "email", "tel"), person, strict=True):
            card.add(field).value = value or ""
        text += card.serialize()
    assert read(text.encode(encoding)) == club
