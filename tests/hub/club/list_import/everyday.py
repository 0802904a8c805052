"""Lists as clubs keep them, each with whom a careful reader would take from it."""

ADA = ("Ada Moss", "ada@example.com", "407-555-0101")
SUE = ("Sue Lee", "sue@example.com", "407-555-0102")
KIM = ("Kim de la Cruz", "kim@example.com", "407-555-0103")


def names(*people):
    return [(name, None, None) for name in people]


def mailed(*people):
    return [(name, email, None) for name, email, _ in people]


def phoned(*people):
    return [(name, None, phone) for name, _, phone in people]


# What it is -> the file, and each person's name, e-mail and phone.
PLAIN = {
    "a neighbourhood's sheet with two titles": (
        "Willow Creek Bunco,,,,\nUpdated 1/5/2027,,,,\n,,,,\n"
        "#,Name,Address,Cell Phone,E-Mail\n"
        "1,Ada Moss,12 Oak St,407-555-0101,ada@example.com\n"
        '2,Sue Lee,"4 Elm Ave, Apt 2",407-555-0102,sue@example.com\n',
        [ADA, SUE],
    ),
    "cells copied from a spreadsheet, with no labels": (
        "Ada Moss\t407-555-0101\tada@example.com\nSue Lee\t407-555-0102\tsue@example.com\n",
        [ADA, SUE],
    ),
    "first and last names with no labels": (
        "Ada,Moss,ada@example.com\nSue,Lee,sue@example.com\nKim,de la Cruz,kim@example.com\n",
        mailed(ADA, SUE, KIM),
    ),
    "surnames first, in a labelled column": (
        'Member,Phone #,Birthday\n"Moss, Ada",407-555-0101,March 3\n'
        '"de la Cruz, Kim",407-555-0103,7/14\n',
        phoned(ADA, KIM),
    ),
    "a form's responses": (
        "Timestamp,Your name,Email Address,Best phone number,Can you host?\n"
        "1/3/2027 9:14:02,Ada Moss,ada@example.com,407-555-0101,Yes\n"
        "1/3/2027 11:40:51,Sue Lee,sue@example.com,407-555-0102,No\n",
        [ADA, SUE],
    ),
    "a sign-up site's report, with an empty slot": (
        "Sign Up,Start Date/Time,Qty,Item,First Name,Last Name,Email,Sign Up Comment\n"
        "Bunco,1/27/2027 7:00 PM,1,Player,Ada,Moss,ada@example.com,Bringing dip\n"
        "Bunco,1/27/2027 7:00 PM,1,Player,,,,\n"
        "Bunco,1/27/2027 7:00 PM,1,Player,Sue,Lee,sue@example.com,\n",
        mailed(ADA, SUE),
    ),
    "Google's contacts": (
        "First Name,Middle Name,Last Name,Nickname,Labels,E-mail 1 - Label,E-mail 1 - Value,"
        "Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value\n"
        "Ada,,Moss,,Bunco ::: * myContacts,* Home,ada@example.com,"
        "Home,407-555-9999,Mobile,407-555-0101\n"
        "Sue,,Lee,Suzy,* myContacts,*,sue@example.com,Mobile,407-555-0102,,\n",
        [ADA, SUE],
    ),
    "a hosting rota": (
        "Month;Hostess;Phone\nJanuary;Ada Moss;407-555-0101\nFebruary;Sue Lee;407-555-0102\n",
        phoned(ADA, SUE),
    ),
    "Excel's Unicode text": (
        "Player\tEmail\tMobile\r\nZoë Nguyễn\tzoe@example.com\t\r\n".encode("utf-16"),
        [("Zoë Nguyễn", "zoe@example.com", None)],
    ),
    "a numbered list with slots to fill": (
        "1. Ada Moss\n2. Sue Lee\n3.\n4. Kim de la Cruz\n5. ________\n",
        names("Ada Moss", "Sue Lee", "Kim de la Cruz"),
    ),
    "bullets, with a phone after a dash": (
        "• Ada Moss \u2013 407-555-0101\n• Sue Lee - 407-555-0102\n"
        "• Kim de la Cruz: 407-555-0103\n",
        phoned(ADA, SUE, KIM),
    ),
    "details in any order": (
        "Ada Moss 407-555-0101 ada@example.com\nSue Lee (sue@example.com) cell 407-555-0102\n"
        "Kim de la Cruz, kim@example.com, 407-555-0103\n",
        [ADA, SUE, KIM],
    ),
    "regulars, then subs": (
        "Regulars:\nAda Moss\nSue Lee\n\nSUBS\nKim de la Cruz\n",
        names("Ada Moss", "Sue Lee", "Kim de la Cruz"),
    ),
    "first names and initials": (
        "Ada\nSue L.\nSue B\nMary-Kate\nJoAnn\nMay\n",
        names("Ada", "Sue L.", "Sue B", "Mary-Kate", "JoAnn", "May"),
    ),
    "names on one line": (
        "Ada Moss, Sue Lee, Kim de la Cruz and Jo O'Neil",
        names("Ada Moss", "Sue Lee", "Kim de la Cruz", "Jo O'Neil"),
    ),
    "Outlook's address line": (
        "Moss, Ada <ada@example.com>; 'Sue Lee' <sue@example.com>; "
        "Kim de la Cruz <kim@example.com>",
        mailed(ADA, SUE, KIM),
    ),
    "a mail's To and Cc": (
        'To: "Moss, Ada" <ada@example.com>,\n Sue Lee <sue@example.com>\n'
        "Cc: Kim de la Cruz <kim@example.com>\n",
        mailed(ADA, SUE, KIM),
    ),
    "an Android phone's card": (
        "BEGIN:VCARD\r\nVERSION:2.1\r\nN:Moss;Ada;;;\r\nFN:Ada Moss\r\nTEL;HOME:407-555-9999\r\n"
        "TEL;CELL:407-555-0101\r\nEMAIL;HOME:ada@example.com\r\nEND:VCARD\r\n",
        [ADA],
    ),
}

# What it is -> the file, and the words that must not come in as a name unasked.
DOUBTFUL = {
    "a note under the names": (
        "Ada Moss\nSue Lee\nPlease bring five dollars\nThanks everyone\n",
        ["Please bring five dollars", "Thanks everyone"],
    ),
    "a total, and a seat that nobody has": (
        "Name,Dues\nAda Moss,$5\nTBD,\nSue Lee,$5\nTotal,$10\n",
        ["TBD", "Total"],
    ),
}
