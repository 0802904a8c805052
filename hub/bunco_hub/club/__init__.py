"""The club between nights: its roster, schedule, replies and history."""

from bunco_hub.club.meetings import Meeting
from bunco_hub.club.people import Mistake
from bunco_hub.club.replies import Replies, Reply
from bunco_hub.club.roster import Member, Roster
from bunco_hub.club.schedule import Schedule

__all__ = ["Meeting", "Member", "Mistake", "Replies", "Reply", "Roster", "Schedule"]
