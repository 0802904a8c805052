"""Lists as people keep them give the same people as a clean one, or a refusal with the row."""

import csv
import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_hub.club.lists import MOST_BYTES, Unclear, read_list

ADA = ("Ada Moss", "ada@example.com", "407-555-0101")
RENEE = ("Renée Dubé", "renee@example.com", "407-555-0102")
JO = ("Jo O'Neil", None, "407-555-0103")
CLUB = [ADA, RENEE, JO]
NAMES = [(name, None, None) for name, _, _ in CLUB]
MAILED = [(name, email, None) for name, email, _ in CLUB[:2]]


def read(data):
    listing = read_list(data.encode() if isinstance(data, str) else data)
    return [(person.name, person.email, person.phone) for person in listing.people]


def refusal(data):
    with pytest.raises(Unclear) as caught:
        read(data)
    return str(caught.value)


def written(top, row):
    """The club, each person written by the same pattern."""
    lines = [top] if top else []
    for n, (name, email, phone) in enumerate(CLUB, 1):
        first, last = name.split()
        lines.append(
            row.format(n=n, name=name, first=first, last=last, email=email or "", phone=phone)
        )
    return "\n".join(lines)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("Our list;;\n;;\nNAME;E-mail;Cell", "{name} ;{email};{phone}"),
        ("sep=|\nPlayer|Email Address|Phone #", "{name}|{email}|{phone}"),
        ("Fridays, at seven, as ever\nFull name\tE-Mail\tTel.", "{name}\t{email}\t{phone}"),
        ("Exported by,sue@example.com\n\nname,email,phone", "{name},{email},{phone}"),
        ("Player,,Contact,\nFirst,Last,Email,Mobile", "{first},{last},{email},{phone}"),
        ("Last Name,First Name,Phone,Email,Paid", "{last},{first},{phone},{email},x"),
        ("first_name,last_name,email_address,phoneNumber", "{first},{last},{email},{phone}"),
        ("Name,Surname,Email,Phone", "{first},{last},{email},{phone}"),
        ("Name,First,Last,Email,Phone", "{name},{first},{last},{email},{phone}"),
        ("Prénom;Nom;Courriel;Téléphone", "{first};{last};{email};{phone}"),
        ("Nombre;Apellido;Correo electrónico;Teléfono", "{first};{last};{email};{phone}"),
        ("#,Member,Email,Phone", "{n},{name},{email},{phone}"),
        ("Member ID,Name,Member,Email,Phone", "100200300{n},{name},yes,{email},{phone}"),
        ("Spouse name,Name,Emergency phone,Email,Phone", "Al,{name},407-555-0199,{email},{phone}"),
        ("Name,Home phone,Cell phone,Email", "{name},407-555-0199,{phone},{email}"),
        ("Hostess,Email,Phone", "{name},{email},{phone}"),
        ("Name,Email/Phone", "{name},{email} {phone}"),
        ("", "Member,{name},{email},{phone}"),
        ("", "Name: {name}, Email: {email}, Phone: {phone}"),
        ("Name,Write to,Call", "{name},{email},{phone}"),
        ("Name,Email,Phone", '"{last}, {first}",mailto:{email},{phone} (cell)'),
        ("Name;Email;Phone", "{last}, {first};{email};{phone}"),
        ("Name,Email,Phone,Notes", '{name},{email},{phone},"wine; no nuts,\nback in May"'),
        ("First Name,E-mail 1 - Label,E-mail 1 - Value,Last Name,Phone 1 - Value",
         "{first},Home,{email},{last},{phone}"),
        ("| Name | Email | Phone |\n|---|---|---|", "| {name} | {email} | {phone} |"),
        ("Name        Email        Phone", "{name}    {email}    {phone}"),
        ("", "{name},{email},{phone}"),
        ("Bunco 2026,,\n,,", "{name},{email},{phone}"),
        ("", "{phone}\t{email}\t{name}"),
        ("", "{n},{name},{email},{phone},yes,12 Oak St,Oviedo,3/14/1950"),
        ("", "{first},{last},{email},{phone}"),
        ("", "{last};{first};{email};{phone}"),
        ("", "{first},M,{last},{email},{phone}"),
        ("Name,Family,Email,Phone", "{name},{last} family,{email},{phone}"),
        ("Name,,Email,Phone", "{first},{last},{email},{phone}"),
        ("Name,Guest name,Email,Phone", "{name},Al Ott,{email},{phone}"),
        ("Name,Email,Cell,Home", "{name},{email},,{phone}"),
        ("Name,E-mail 1 - Type,E-mail 1 - Value,Phone 1 - Type,Phone 1 - Value",
         "{name},*,{email},Mobile,{phone}"),
        ("First Name,Last Name,Business Phone,Mobile Phone,E-mail Address,E-mail Type",
         "{first},{last},{phone},,{email},SMTP"),
        ("Questions? Call Ada 407-555-0101\nName,Email,Phone", "{name},{email},{phone}"),
        ("Lucky Rollers,,", "{name},{email},{phone}"),
        ("", "1002003{n},{name},32765-1234,{email},{phone}"),
        ("", "{name} / {email} / {phone}"),
        ("", "{name}....{phone} {email}"),
        ("", "{name}\n{email}\n{phone}\n"),
        ("", "Name: {name}\nPhone: {phone}\nEmail: {email}\n"),
        ("", "{name} {email} {phone}"),
        ("Players:", "{n}. {name} - {email} - cell: {phone}"),
        ("", "{name} <{email}> {phone}"),
        ("", "{name} <{email}>, {phone}"),
        ("", "{name}: {phone}, {email}"),
    ],
)  # fmt: skip
def test_every_layout_gives_the_same_people(top, row):
    text = (
        written(top, row)
        .replace("mailto: ", " ")
        .replace("mailto:,", ",")
        .replace("<>", "")
        .replace("Email: ,", "")
    )
    assert read(text) == CLUB


@pytest.mark.parametrize(
    "text",
    [
        "Ada Moss\n\nRenée Dubé\nJo O'Neil",
        "Name\nAda Moss\nRenée Dubé\nJo O\u2019Neil\n",
        "Name\nMoss, Ada\nDubé, Renée\nO'Neil, Jo\n",
        '"Moss, Ada"\n"Dubé, Renée"\n"O\'Neil, Jo"\n',
        "Friday Night Bunco\n-----\n• Ada Moss\n- Renée Dubé\n3) Jo O'Neil\nTotal: 3",
        "Ada Moss, Renée Dubé, Jo O'Neil",
        "Oak Street\n\nName\nAda Moss\nRenée Dubé\nJo O'Neil",
        "October list\n[x] Ada Moss\n[ ] Renée Dubé\n[x] Jo O'Neil",
        "Players: Ada Moss, Renée Dubé\nSubs: Jo O'Neil",
        "Regular,Ada Moss\nRegular,Renée Dubé\nSub,Jo O'Neil",
        "Name,Prefers\nAda Moss,Email\nRenée Dubé,Phone\nJo O'Neil,Phone",
        "Ada Moss; Renée Dubé; Jo O'Neil;",
        "Ada Moss, Renée Dubé and Jo O'Neil",
        "Ada Moss, Renée Dubé, and Jo O'Neil",
        "Ada Moss,\nRenée Dubé,\nJo O'Neil",
        "Ada Moss, Renée Dubé,\nJo O'Neil.",
        "Ada,Moss\nRenée,Dubé\nJo,O'Neil",
        "Moss, Ada\nDubé, Renée\nO'Neil, Jo",
        "January,Ada,Moss\nFebruary,Renée,Dubé\nMarch,Jo,O'Neil",
        "Oak Street\n#1 Ada Moss\n#2 Renée Dubé (bringing pie)\n#3 Jo O'Neil",
        "January\nAda Moss\nRenée Dubé\nJo O'Neil",
        "Name,Email\nAda Moss,doesn't have one\nRenée Dubé,\nJo O'Neil,\nPlease bring $5 each",
        "Ada Moss - bringing wine\nRenée Dubé\nJo O'Neil",
        "Ada Moss\nRenée Dubé\nada  moss\nJo O'Neil",
        "Name,Paid\nAda Moss,5\nRenée Dubé,5\nJo O'Neil,\nTotal,10",
        "Name,Email\nAda Moss,n/a\nName,Email\nRenée Dubé,-\nJo O'Neil",
    ],
)
def test_typed_names(text):
    assert read(text) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        'Ada Moss <ada@example.com>, "Renée Dubé" <renee@example.com>',
        "To: \"Moss, Ada\" <ada@example.com>; 'Renée Dubé' <renee@example.com>;",
        "Moss, Ada <ada@example.com>; Dubé, Renée <renee@example.com>",
        "To: Ada Moss <ada@example.com>, Renée\n Dubé <renee@example.com>\nSubject: Friday",
        "Ada Moss\n <ada@example.com>,\nCc: Renée Dubé <renee@example.com>",
        "Ada Moss <ada@example.com>\nRenée Dubé <renee@example.com>",
        "Ada Moss (ada@example.com), Renée Dubé [mailto:renee@example.com]",
        "ada@example.com (Ada Moss), renee@example.com (Renée Dubé)",
        'Bunco: "Ada Moss (ada@example.com)" <ada@example.com>, Renée Dubé <renee@example.com>;',
        "Ada Moss <ada@example.com> and Renée Dubé <renee@example.com>",
        "Moss, Ada <ada@example.com>, Dubé, Renée <renee@example.com>",
        "Ada Moss ada@example.com, Renée Dubé renee@example.com",
        "Ada Moss <ada@example.com>, =?UTF-8?Q?Ren=C3=A9e_Dub=C3=A9?= <renee@example.com>",
    ],
)
def test_a_mails_address_line(text):
    assert read(text) == MAILED


@pytest.mark.parametrize(
    "name",
    ["Nan", "Ann Dice", "Jo Guest", "Page Best", "Player 1", "Sue (tall)", "Mary-Kate St. John",
     "李梅", "Pat Lee, Jr.", '<b>Zoë</b> & "Jo"', "=1+1", '=HYPERLINK("x","y")', "@Jo", "+Jo"],
)  # fmt: skip
@pytest.mark.parametrize("top", [[["Name", "Email"]], [["Name"]], []])
def test_an_unusual_name_is_kept_as_it_is(name, top):
    csv.writer(file := io.StringIO()).writerows([*top, ["Ada Moss"], [name]])
    assert read(file.getvalue()) == [("Ada Moss", None, None), (name, None, None)]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"],
)
@pytest.mark.parametrize(
    "name",
    ["Renée Dubé", "María Peña", "Zoë Müller", "Françoise Côté", "Élise Núñez", "RENÉE DUBÉ"],
)
def test_any_usual_encoding(encoding, name):
    assert read(f"Name,Email\r\n{name},\r\n".encode(encoding)) == [(name, None, None)]


def test_damage_by_other_programs_is_undone_or_named():
    assert read("Jo O\u2019Neil".encode("mac_roman")) == read("Jo O\u2019Neil".encode("cp1252"))
    assert read("Renée Dubé".encode().decode("cp1252")) == [NAMES[1]]
    assert read("Zoë Lee\n".encode() + "Renée Dubé".encode("cp1252"))[1] == NAMES[1]
    assert read("Małgorzata Wałęsa".encode("cp1250"))[0][0] == "Małgorzata Wałęsa"
    assert "Row 2: its letters are in an unknown" in refusal("Jo\nЛидия".encode("cp1251"))
    assert "Row 1: a letter" in refusal("Ren\ufffde")


def test_unlabelled_names_that_nothing_speaks_against_are_first_then_last():
    listing = read_list(b"Thuy,Nguyen,dice@example.com\nSvetlana,Petrova,bell@example.com")
    assert [person.name for person in listing.people] == ["Thuy Nguyen", "Svetlana Petrova"]
    assert "first name, last name" in listing.notes[0]


def test_a_surname_that_is_a_first_name_too_does_not_turn_names_round():
    assert read("Thuy,Kim,555-0101\nWren,Rose,555-0102")[0][0] == "Thuy Kim"


def test_the_first_person_is_not_taken_for_a_title():
    assert read("Joy List\nAda Moss")[0][0] == "Joy List"
    assert len(read("Sue Ott\n" + written("", "{name}, {email}, {phone}"))) == 4


def test_headings_and_asides_say_who_is_a_substitute():
    listing = read_list(b"Ada Moss\nJo Lee (guest)\n\nSubs:\nSue Ott\n")
    assert [person.kind for person in listing.people] == [None, "guest", "substitute"]
    assert listing.notes == ['Row 4 is not a person and was left out: "Subs:".']


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no names"),
        ("name,email\n", "no names"),
        ("name,email\nAda,ada@example.com\n,jo@example.com", "Row 3: there is no name"),
        ("name,email\nAda,ada at example", 'Row 2: "ada at example" is not an e-mail'),
        ("name,email\nAda,ada moss@example.com", "Row 2"),
        ("name,email\nMoss, Ada,ada@example.com", 'Row 2: "Ada" is not an e-mail'),
        ("name,paid\nMoss, Ada,x", "Row 2: \"x\" has no column"),
        ("name,phone\nAda,4.07556E+09", "Row 2: the spreadsheet cut"),
        ("name,phone\nAda,555", 'Row 2: "555" is not a phone'),
        ("name,email\nada@example.com,", "Row 2"),
        ("email,phone\nada@example.com,407-555-0101", "Row 1: no column is labelled"),
        ("Name,Name\nAda,Jo", "Row 1"),
        ("Ada Moss,ada@example.com\nName,Email\nJo,", "Row 1: it looks like a person"),
        ("Name,Ada Moss,Jo Lee\nEmail,ada@example.com,jo@example.com", "Row 2"),
        ('name,email\n"Ada,ada@example.com\nJo,', "Row 2: a quotation mark"),
        ("name,email\nSue Ott,a@example.com\nSue Ott,b@example.com", "Row 3: \"Sue Ott\" is also"),
        ("Sue\nAda\nSue", 'Row 3: "Sue" is also in row 1'),
        ("Apples,Red\nPears,Green", "Row 1: which of"),
        ("Ada,Jo\nSue,Mary", "Row 1: which of"),
        ("Ada, Jo", "Row 1: which of"),
        ("Thuy,Grace\nWren,Ott\nNgozi,Lee", "Row 1: which of"),
        ("Ada,Moss\nJo,Lee\nSue,Guest", 'Row 3: "Guest" may be her last name'),
        ("Ada,Marie,Moss,ada@example.com\nJo,Ann,Lee,jo@example.com", "Row 1: which of"),
        ("Ada,Moss\nJo,Lee\nSue Ott,May Fox", "Row 3"),
        ("Ada Moss\nsue@example.com\nJo Lee", "Row 2: there is no name"),
        ("Oak Street,\nAda,555-0101\nJo,555-0102\nSue,555-0103", "may be a title or a name"),
        ("[main]\nkey=value", "Row 1"),
        ("Ada Moss\nSue Ott\nLee, Jo", "Row 3"),
        ("Ada Moss, Jo Lee\nSue Ott\nMay Fox", "Row 1"),
        ("Ada Moss, Jo Lee\nSue Ott, May Fox", "Row 1"),
        ("Ada Moss\nJo and Sue", "Row 2: \"Jo and Sue\" may be two people"),
        ("Ada Moss ada@example", "Row 1"),
        ("Ada Moss <ada@example.com>, jo@example.com", "Row 1: there is no name"),
        ("Oak Street\n\nAda,ada@example.com\nJo,jo@example.com", "may be a title or a name"),
        ("Ada\n" + "x y" * 40, "Row 2: check the name"),
        ("Ada\n12345", "Row 2"),
        ("Ada Moss,ada@example.com\nJo Lee,jo.example.com", 'Row 2: "jo.example.com" is no'),
        ("Ada Moss,407-555-0101\nJo Lee,555-01", 'Row 2: "555-01" is no'),
        ("First,Last\nAda,Moss\n,Lee", "Row 3: there is no name"),
        ("Ada Moss, Jo", "Row 1"),
        ("Ada <ada@example.com>, Jo, Sue <sue@example.com>", '"Jo, Sue" may be one name or two'),
        ("Ada Moss\n\nSent from my phone", "Row 3: \"Sent from my phone\" does not look like"),
        ("%PDF-1.7", "a PDF"),
        ('[{"name": "Ada"}]', "not a spreadsheet or a list"),
        ("PK\x03\x04 and no more", "damaged"),
    ],
)  # fmt: skip
def test_an_unclear_list_is_refused_with_its_row_and_cause(text, cause):
    assert cause in refusal(text)


def test_a_workbook_is_searched_for_its_list():
    header = ["Name", "Email", "Phone"]
    data = workbook(
        Notes=[["Bring five dollars"]],
        Ours=[[], [None, "Bunco"], [None, *header], [None, *ADA], [None, *RENEE]],
        Scores=[["Name", "Wins"], ["Ada Moss", 12]],
        Subs=[["Jo O'Neil", 4075550103.0]],
    )
    assert read(data) == [ADA, RENEE, ("Jo O'Neil", None, "4075550103")]
    assert read_list(data).people[2].kind == "substitute"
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
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"]),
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


scraps = st.sampled_from(
    [*',;\t|"\n\r<>@ -=.\0\x1c', "Name", "Email", "First", "Ada", "Jo Lee", "a@b.co", "To:", "Subs",
     "407-555-0101", "é", " and "]
)  # fmt: skip


@settings(max_examples=400)
@given(st.binary(max_size=60) | st.lists(scraps, max_size=25).map("".join))
def test_nonsense_gives_named_people_or_a_refusal(data):
    with suppress(Unclear):
        assert all(name and name == name.strip() for name, _, _ in read(data))
