"""Lists as people keep them give the same people as a clean one."""

import csv
import io

import pytest

from bunco_hub.club.roster.list_import import read_list
from tests.hub.club.list_import.lists import (
    CLUB,
    MAILED,
    NAMES,
    read,
    standings,
    written,
)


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
        ("Name,Email,Phone", "{name},{email},{phone},call first"),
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
        "Ada Moss\nRenée Dubé\nJo O'Neil.",
        "Moss, Ada\nDubé, Renée\nO'Neil, Jo",
        "January,Ada Moss\nFebruary,Renée Dubé\nMarch,Jo O'Neil",
        "Oak Street\n#1 Ada Moss\n#2 Renée Dubé (bringing pie)\n#3 Jo O'Neil",
        "January\nAda Moss\nRenée Dubé\nJo O'Neil",
        "Name,Email\nAda Moss,doesn't have one\nRenée Dubé,\nJo O'Neil,",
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
    ["Nan", "Ann Dice", "Ann Count", "Jo Guest", "Page Best", "Player 1",
     "Mary-Kate St. John", "李梅", "Jo 👩\u200d🔧", "Pat Lee, Jr.", '<b>Zoë</b> & "Jo"', "=1+1",
     '=HYPERLINK("x","y")', "@Jo", "+Jo"],
)  # fmt: skip
@pytest.mark.parametrize("top", [[["Name", "Email"]], [["Name"]], []])
def test_an_unusual_name_is_kept_as_it_is(name, top):
    csv.writer(file := io.StringIO()).writerows([*top, ["Ada Moss"], [name]])
    assert read(file.getvalue()) == [("Ada Moss", None, None), (name, None, None)]


@pytest.mark.parametrize("mailbox", ["thuy", "thuy.kim", "thuyk", "tkim59"])
@pytest.mark.parametrize("names", ["Thuy,Kim", "Kim,Thuy"])
def test_her_email_shows_which_name_comes_first(names, mailbox):
    assert read(f"{names},{mailbox}@example.com")[0][0] == "Thuy Kim"


def test_the_first_person_is_not_taken_for_a_title():
    for name in ("Joy List", "Judy League"):
        assert read(f"{name}\nAda Moss")[0][0] == name
    assert len(read("Sue Ott\n" + written("", "{name}, {email}, {phone}"))) == 4


def test_headings_and_asides_say_who_is_not_a_regular():
    text = "Ada Moss\nJo Lee (guest)\n\nSubs:\nSue Ott\nFormer members\nBea Fox\nMembers:\nMay Day"
    assert list(standings(text).values()) == [None, "guest", "substitute", "retired", None]
    assert read_list(text).notes()[0] == 'Row 4 was left out: "Subs:" is not a person.'


@pytest.mark.parametrize(
    ("heading", "standing"),
    [
        ("Subs (call first):", "substitute"),
        ("Previous players", "retired"),
        ("Table 2:", None),
        ("Group B:", None),
        ("Old members", "in doubt"),
        ("Possible subs", "in doubt"),
        ("No longer playing", "in doubt"),
        ("Fill-ins:", "in doubt"),
    ],
)
@pytest.mark.parametrize("text", ["Ada Moss\n{}\nJo Lee", "Last,First\nMoss,Ada\n{},\nLee,Jo"])
def test_no_heading_becomes_a_regular_or_makes_one_unasked(text, heading, standing):
    people = read_list(text.format(heading)).kept
    found = {e.person.name: "in doubt" if e.doubt else e.person.kind for e in people}
    assert found == {"Ada Moss": None, "Jo Lee": standing}


def test_one_odd_answer_does_not_make_regulars_of_the_subs():
    ada, jo = read_list("Name,Sub?\nAda Moss,Yes\nJo Lee,sometimes").kept
    assert (ada.person.kind, ada.doubt, bool(jo.doubt)) == ("substitute", "", True)


def test_a_house_number_is_no_bullet():
    text = "Ada,12 Elm St,407-555-0101\nJo,3 Oak Ave,407-555-0102"
    assert [name for name, _, _ in read(text)] == ["Ada", "Jo"]
    assert read_list(text, roles=["name", "address", "phone"]).people()[0].address == "12 Elm St"


@pytest.mark.parametrize(
    ("label", "cell", "standing"),
    [
        ("Status", "Retired", "retired"),
        ("Status", "Inactive", "retired"),
        ("Status", "Former regular", "retired"),
        ("Status", "Sub only", "substitute"),
        ("Status", "Active", None),
        ("Type", "Regular", "regular"),
        ("Role", "Scorekeeper", None),
        ("Notes", "sub", "substitute"),
        ("Sub?", "Yes", "substitute"),
        ("Sub?", "No", None),
        ("Active", "N", "retired"),
        ("Retired", "x", "retired"),
    ],
)
def test_a_column_says_who_is_not_a_regular(label, cell, standing):
    assert standings(f"Name,{label}\nAda Moss,{cell}") == {"Ada Moss": standing}


def test_an_address_is_taken_and_any_other_column_is_named():
    listing = read_list("Name,Address,City,Birthday\nAda Moss,12 Oak St,Oviedo,3/14")
    assert listing.people()[0].address == "12 Oak St, Oviedo"
    assert listing.notes() == ["Columns left out: Birthday."]


def test_she_can_say_what_each_column_is():
    assert read("Ada,Wine\nJo,Pie", roles=["name", "skip"])[0][0] == "Ada"
    assert read("Ada,Moss\nJo,Lee", roles=["first", "last"])[0][0] == "Ada Moss"
    assert read("Name,Name\nAda,Jo", roles=["skip", "name"])[0][0] == "Jo"


@pytest.mark.parametrize("surname", ["March", "Guest", "Day", "Street", "Friend", "de la Cruz"])
@pytest.mark.parametrize("row", ["{}, Ada", "{}, Ada <ada@example.com>;"])
def test_a_surname_may_be_an_everyday_word(surname, row):
    text = f"{row.format(surname)}\n{row.format('Lee').replace('Ada', 'Jo').replace('ada', 'jo')}"
    assert [name for name, _, _ in read(text)] == [f"Ada {surname}", "Jo Lee"]
