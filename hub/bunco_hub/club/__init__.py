"""The club between nights: its roster, schedule, replies and history."""

from bunco_hub.club.calendar.meetings import Meeting
from bunco_hub.club.calendar.records import read_schedule
from bunco_hub.club.calendar.replies import Replies, Reply
from bunco_hub.club.calendar.schedule import Schedule
from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.club.roster.people import Mistake

__all__ = [
    "Meeting",
    "Member",
    "Mistake",
    "Replies",
    "Reply",
    "Roster",
    "Schedule",
    "read_schedule",
]
