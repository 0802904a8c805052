"""Lists as address books, invitation sites, forms and mail programs save them."""

import pytest

from bunco_hub.club.roster.list_import import read_list
from tests.hub.club.list_import.lists import (
    CLUB,
    MAILED,
    NAMES,
    read,
    refusal,
    standings,
    workbook,
    written,
)

GOOGLE = (
    "First Name,Middle Name,Last Name,Phonetic First Name,Name Prefix,Nickname,File As,"
    "Organization Name,Birthday,Notes,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,"
    "Phone 1 - Value,Phone 2 - Label,Phone 2 - Value,Address 1 - Label,Address 1 - Formatted,"
    "Address 1 - Street,Address 1 - City,Address 2 - Label,Address 2 - Street,Address 2 - City,"
    "Relation 1 - Label,Relation 1 - Value",
    "{first},,{last},,,,,Acme Inc,--03-14,Met at the pool,Bunco ::: * myContacts,* Home,{email},"
    'Home,407-555-0199,Mobile,{phone} ::: 407-555-0198,Work,"1 Office Park\nOrlando",'
    "1 Office Park,Orlando,Home,12 Oak St,Oviedo,Spouse,Al Ott",
)
OUTLOOK = (
    "Title,First Name,Last Name,Company,Business Street,Business City,Home Street,Home City,"
    "Other Street,Assistant's Phone,Business Fax,Business Phone,Home Phone,Mobile Phone,Pager,"
    "Birthday,E-mail Address,E-mail Type,E-mail Display Name,Manager's Name,Private,Spouse",
    "Mrs.,{first},{last},Acme Inc,1 Office Park,Orlando,12 Oak St,Oviedo,3 Beach Rd,407-555-0196,"
    "407-555-0197,407-555-0198,407-555-0199,{phone},,0/0/00,{email},SMTP,{name} ({email}),"
    "Al Ott,False,Bob",
)


@pytest.mark.parametrize(
    ("top", "row"),
    [
        GOOGLE,
        OUTLOOK,
        ("Name,Given Name,Additional Name,Family Name,Group Membership,E-mail 1 - Type,"
         "E-mail 1 - Value,Phone 1 - Type,Phone 1 - Value,Phone 2 - Type,Phone 2 - Value",
         "{name},{first},,{last},* myContacts,*,{email},Work,407-555-0199,Mobile,{phone}"),
        ("First Name,Last Name,Display Name,Nickname,Primary Email,Secondary Email,Screen Name,"
         "Work Phone,Home Phone,Fax Number,Mobile Number",
         "{first},{last},{name},,{email},,dicey,407-555-0198,{phone},407-555-0199,"),
        ("Guest Name,Email/Phone,Status,Total Attending,Adults,Kids,Message,Date Replied",
         "{name},{email} {phone},Yes,2,2,0,See you there!,1/5/2027"),
        ("Full Name,Email,Phone Number,Status,Total Attending,Type",
         "{name},{email},{phone},Opened,0,Guest"),
        ("Guest,Email,Phone,RSVP,Guests", "{name},{email},{phone},Will attend,1"),
        ("Guest,Email,Phone,Bringing a guest?,Guest name", "{name},{email},{phone},Yes,Al Ott"),
        ("Sign Up,Start Date/Time,Location,Qty,Item,First Name,Last Name,Email,Phone,"
         "Sign Up Comment\nFall Bunco,10/15/2027 7:00 PM,Club House,1,Dessert,,,,,",
         "Fall Bunco,10/15/2027 7:00 PM,Club House,1,Player,{first},{last},{email},{phone},Pie"),
        ("Timestamp,Email Address,What is your name?,Best number to reach you,Can you make it?",
         "1/5/2027 10:2{n}:00,{email},{name},{phone},\"Yes, I'll be there\""),
        ("Timestamp,Please enter your name,Your email,Cell phone (for reminders),Who invited you?",
         "1/5/2027 10:2{n}:00,{name},{email},{phone},Al Ott"),
        ("Slot,Name,Email,Phone\n0,,,\n0,(open),,\n0,Available,,", "{n},{name},{email},{phone}"),
        ("Month,Hostess,Email,Phone", "May,{name},{email},{phone}"),
        ("", "{n}) {last}, {first} - {email} - {phone}"),
        ("", "{last}, {first}\t{email}\t{phone}"),
        ("", "{last}, {first}, {email}, {phone}"),
        ("", "{first}, {last}, {email}, {phone}"),
        ("", "{name}, home 407-555-0199, cell {phone}, {email}"),
        ("", "{name} 407-555-0199 (h) {phone} (c) {email}"),
        ("", "{name}\n12 Oak St\nOviedo, FL 32765\nHome: 407-555-0199\nCell: {phone}\n{email}\n"),
        ("Who is in this year", "{n}. {name}, {phone}, {email}"),
    ],
)  # fmt: skip
def test_every_export_gives_the_same_people_and_says_nothing_of_their_standing(top, row):
    text = written(top, row).replace(" ()", "")
    assert read(text) == CLUB
    assert set(standings(text).values()) == {None}


@pytest.mark.parametrize("export", [GOOGLE, OUTLOOK])
def test_her_address_is_her_home(export):
    assert read_list(written(*export)).people()[0].address == "12 Oak St, Oviedo"


def test_labels_that_come_again_leave_the_heading_above_them_in_force():
    text = "Player,Phone\nAda Moss,555-0101\n{}\nPlayer,Phone\nJo Lee,555-0102"
    assert standings(text.format("Subs")) == {"Ada Moss": None, "Jo Lee": "substitute"}
    assert "Row 5: is someone under" in refusal(text.format("Fill-ins:"))


def test_a_town_alone_is_no_address():
    assert read_list("Name,City\nAda Moss,Oviedo").people()[0].address == ""


def test_an_address_below_a_name_is_hers():
    text = "Ada Moss\n12 Oak St\nOviedo, FL 32765\n\nJo Lee\nPO Box 4\nWinter Springs, FL 32708"
    assert [(person.name, person.address) for person in read_list(text).people()] == [
        ("Ada Moss", "12 Oak St, Oviedo, FL 32765"),
        ("Jo Lee", "PO Box 4, Winter Springs, FL 32708"),
    ]


CARDS = """\
BEGIN:VCARD
VERSION:3.0
N:Moss;Ada;;;
FN:Ada Moss
item1.EMAIL;type=INTERNET;type=WORK:office@example.com
item2.EMAIL;type=INTERNET;type=HOME:ada@example.com
TEL;type=HOME;type=VOICE;type=pref:407-555-0199
TEL;type=IPHONE;type=CELL;type=VOICE:407-555-0101
ADR;type=WORK:;;1 Office Park;Orlando;FL;32801;
ADR;type=HOME:;;12 Oak St;Oviedo;FL;32765;
PHOTO;ENCODING=b;TYPE=JPEG:AAAA
 AAAA
END:VCARD
BEGIN:VCARD
VERSION:2.1
N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Dub=C3=A9;Ren=C3=A9e;;;
TEL;HOME:407-555-0199
TEL;CELL:407-555-0102
EMAIL;HOME:renee@example.com
END:VCARD

BEGIN:VCARD
VERSION:4.0
FN:Jo O'Neil
TEL;TYPE=fax:407-555-0199
TEL;VALUE=uri;TYPE="voice,home":tel:407-555-0103
END:VCARD
"""


def test_contact_cards_of_each_version():
    assert read(CARDS) == CLUB
    assert read_list(CARDS).people()[0].address == "12 Oak St, Oviedo, FL 32765"
    assert read(CARDS.partition("END:VCARD")[0] + "END:VCARD") == CLUB[:1]
    assert "Card 3 is damaged" in refusal(CARDS.removesuffix("END:VCARD\n"))


@pytest.mark.parametrize(
    "text",
    [
        "To: Ada Moss <\nada@example.com>, Renée\nDubé <renee@example.com>",
        "Ada Moss <ada@example.com>, Renée Dubé <\nrenee@example.com>",
        'Ada Moss <ada@example.com>, "Dubé,\n Renée" <renee@example.com>',
        "---------- Forwarded message ---------\nFrom: Ada Moss <ada@example.com>\n"
        "Date: Tue, Jan 5, 2027 at 9:14 AM\nSubject: Bunco!\nTo: Renée Dubé <renee@example.com>",
        "From: Moss, Ada <ada@example.com>\nSent: Tuesday, January 5, 2027 9:14 AM\n"
        "To: Dubé, Renée <renee@example.com>; Moss, Ada <ada@example.com>\nSubject: RE: Friday",
        "To: Ada Moss <ada@example.com>\tRenée\nDubé <renee@example.com>",
        "Ada Moss<ada@example.com>;Renée Dubé<renee@example.com>",
        "Our club\nAda Moss <ada@example.com>, Renée Dubé <renee@example.com>",
    ],
)
def test_a_pasted_mail(text):
    assert read(text) == MAILED


@pytest.mark.parametrize(
    "text",
    [
        "Guest\nAda Moss\nRenée Dubé\nJo O'Neil",
        "Guests:\nAda Moss\nRenée Dubé\nJo O'Neil",
        "Guest,RSVP\nAda Moss,Yes\nRenée Dubé,No\nJo O'Neil,Yes",
        "Guest,Dish\nAda Moss,Pie\nRenée Dubé,Wine\nJo O'Neil,",
        "Bunco sign-up\n1. Ada Moss\n2. ______\n3. Renée Dubé\n4.\n5. Jo O'Neil\n6. OPEN",
        "Item,Name\nPie,Ada Moss\nNapkins,\nWine,Renée Dubé\nIce,Jo O'Neil",
        "Bunco 2027\n1. Moss, Ada\n2. Dubé, Renée\n3. O'Neil, Jo",
        "January: Ada Moss\nFebruary: Renée Dubé\nMay: Jo O'Neil",
        "Table 1\nAda Moss\nRenée Dubé\nTable 2\nJo O'Neil",
        "Ada Moss +1\nRenée Dubé (host)\nJo O'Neil",
    ],
)
def test_a_sheet_of_names_says_nothing_of_their_standing(text):
    assert read(text) == NAMES
    assert set(standings(text).values()) == {None}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Status\nAda Moss,Yes\nJo Lee,No",
        "Name,Email,Status\nAda Moss,,Attending\nJo Lee,,Not attending",
        "Name,RSVP\nAda Moss,Yes\nJo Lee,",
        "Name,Response\nAda Moss,Accepted\nJo Lee,Maybe next time",
        "Name,Coming?\nAda Moss,Y\nJo Lee,N",
        "Name,Friday\nAda Moss,Going\nJo Lee,Declined",
        'Name,Will you attend?\nAda Moss,"Yes, I\'ll be there"\nJo Lee,"Sorry, can\'t make it"',
        "Name,RSVP\nJo Lee,Yes\nAda Moss,Yes\nJo Lee,No",
        "Name,Will you be there?,Bringing a guest?\nAda Moss,Yes,No\nJo Lee,No,Yes",
        "Name,Attending,Kids attending\nAda Moss,1,0\nJo Lee,0,1",
        "Name,Invite status,RSVP\nAda Moss,Sent,Yes\nJo Lee,Opened,No",
        "Name,Status,RSVP\nAda Moss,Host,Yes\nJo Lee,Guest,No",
        "Ada Moss,Yes\nJo Lee,No",
        "Ada Moss, Yes\nJo Lee, No",
        "Ada Moss - yes\nJo Lee - no",
        "Ada Moss\nJo Lee (can't come)",
        "Yes (1)\nAda Moss\nNo (1)\nJo Lee",
        "Coming: Ada Moss\nNot coming: Jo Lee",
        "Not coming:\nJo Lee\nComing:\nAda Moss",
    ],
)
def test_a_reply_says_who_is_coming_and_no_more(text):
    assert standings(text) == {"Ada Moss": None, "Jo Lee": None}
    assert [entry.person.name for entry in read_list(text).kept if entry.absent] == ["Jo Lee"]


@pytest.mark.parametrize(
    "line",
    [
        "Jan, Nina Ross, 407-555-0103",
        "Bea Ng (on leave)",
        "Bea Ng - moved to Texas",
        "Bea Ng, 407-555-0103, out until May",
        "Remember your five dollars",
        "Let me know if I missed anyone.",
        "See you Friday",
        "DON'T FORGET YOUR MONEY",
        "12 Broadway",
        "Sounds good",
        "See You There",
        "Ada's house",
        "ask Linda",
        "7pm sharp",
        "Spring 2027",
        "www.example.com",
        "Bea Ng SUB",
        "Bea Ng [sub]",
        "Bea Ng 555-01",
        "Bea + Al",
        "12 Oak St",
        "Bea & Al Ng",
    ],
)
@pytest.mark.parametrize("top", ["Ada Moss\nJo Lee", "Ada Moss, 555-0101\nJo Lee, 555-0102"])
def test_an_odd_line_among_the_names_is_asked_about(top, line):
    assert refusal(f"{top}\n{line}").startswith("Row 3: ")


@pytest.mark.parametrize(
    "top",
    [
        [["Bunco 2027"], ["Regulars", "Phone", None, "Subs", "Phone"]],
        [["Regulars", None, None, "Subs"], ["Name", "Phone", None, "Name", "Phone"]],
    ],
)
def test_two_blocks_side_by_side_are_taken_once_she_says_so(top):
    data = workbook(
        Club=[*top, ["Ada Moss", "555-0101", None, "Sue Ott", "555-0103"], ["Jo Lee", "555-0102"]]
    )
    assert 'Row 2: "Regulars, Subs" may each be a column of names' in refusal(data)
    proposed = [role for _, role in read_list(data).columns]
    assert [(p.name, p.phone, p.kind) for p in read_list(data, roles=proposed).people()] == [
        ("Ada Moss", "555-0101", "regular"),
        ("Jo Lee", "555-0102", "regular"),
        ("Sue Ott", "555-0103", "substitute"),
    ]
    assert len(read(data, roles=["name", "phone", "skip", "skip"])) == 2


@pytest.mark.parametrize("top", ["Regulars,Subs", "Members,Subs", "Name,Subs"])
def test_a_second_column_of_names_is_never_dropped_in_silence(top):
    assert "may each be a column of names" in refusal(f"{top}\nAda Moss,Sue Ott\nJo Lee,")
