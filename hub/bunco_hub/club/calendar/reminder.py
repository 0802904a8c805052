"""The hostess's reminder, and what a head count calls for."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from bunco_hub.club.calendar.meetings import Meeting
from bunco_hub.dates import spoken_day
from bunco_hub.house_rules.prize_words import payments
from bunco_hub.phrases import money
from bunco_hub.rules import HouseRules
from bunco_hub.rules.prizes.pot import proposed_amounts
from bunco_hub.rules.room.seating import tables_for


@dataclass(frozen=True)
class Reminder:
    subject: str
    text: str

    def mail_link(self, addresses: Sequence[str]) -> str:
        to = ",".join(quote(address, safe="@") for address in dict.fromkeys(addresses))
        body = quote(self.text.replace("\n", "\r\n"), safe="")
        return f"mailto:{to}?subject={quote(self.subject, safe='')}&body={body}"


@dataclass(frozen=True)
class Needs:
    players: int
    tables: int
    ghosts: int
    pot_cents: int
    prizes: list[tuple[str, int]]  # title, cents


def reminder(meeting: Meeting, rules: HouseRules) -> Reminder:
    day = spoken_day(meeting.day)
    lines = [
        f"{rules.spelling} is on {meeting.when}!",
        meeting.hostesses and f"Hostess{'es' * bool(meeting.hostesses[1:])}: {meeting.hosted_by}",
        meeting.place and f"Where: {meeting.place}",
        meeting.theme and f"Theme: {meeting.theme}",
        f"Bring your {money(rules.buy_in_cents)}." if rules.buy_in_cents else "There is no buy-in.",
        "There is room for guests: tell me if you are bringing one."
        if meeting.guests_welcome
        else "There is no room for guests this time.",
        "Please answer yes or no soon.",
    ]
    return Reminder(f"{rules.spelling} on {day}", "\n".join(line for line in lines if line))


def needs(players: int, rules: HouseRules) -> Needs:
    tables = tables_for(players)
    pot = players * rules.buy_in_cents
    prizes = payments(rules, proposed_amounts(rules, players), pot)
    return Needs(players, tables, 4 * tables - players, pot, prizes)
