"""What differs between two states of the club's records, in names."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bunco_hub.club.calendar.meetings import Meeting, changes
from bunco_hub.club.calendar.records import read_schedule
from bunco_hub.club.calendar.replies import CHORES, Replies, Reply, reminder_is_outdated
from bunco_hub.club.calendar.schedule import Schedule
from bunco_hub.club.roster.members import Member
from bunco_hub.club.roster.people import Mistake, name_key
from bunco_hub.dates import full_day, short_day
from bunco_hub.effect import Effect
from bunco_hub.phrases import plural
from bunco_hub.store import Records

_ONLY_TOLD = "pencilled"  # a subject that nobody is asked about
_PENCILLED_NAMED = 4
_DETAILS = {"email": "e-mail address", "phone": "phone number", "address": "address"}


def club_effects(before: Records, after: Records, today: dt.date) -> Iterator[Effect]:
    old, new = read_schedule(before, today), read_schedule(after, today)
    for name, count in Counter(name_key(m.name) for m in {*new.members.values()}).items():
        if count > 1 and count > sum(name_key(m.name) == name for m in {*old.members.values()}):
            her = next(m for m in new.members.values() if name_key(m.name) == name)
            raise Mistake(f"That would put two called {her.name} on the roster. Rename one first.")
    for id_ in {**old.members, **new.members}:
        lines = filter(None, _member(id_, old.members.get(id_), new.members.get(id_)))
        yield from (Effect(f"member/{id_}", line) for line in lines)
    yield from (found := list(_calendar(old, new)))
    if any(effect.subject.startswith("meeting/") for effect in found):
        if reminder_is_outdated(after, new.next) > reminder_is_outdated(before, old.next):
            yield Effect(_ONLY_TOLD, "Send the reminder again.")
        if after.get("calendar", "club"):
            yield Effect(_ONLY_TOLD, "Send everyone a new calendar file.")
    for key in {id_.partition("/")[0] for id_ in _differing(before, after, "reply")}:
        if key in new.written:
            yield from _replies(before, after, new.written[key])
    for id_ in _differing(before, after, "chore"):
        ticked = "Ticked" if after.get("chore", id_) else "Unticked"
        yield Effect(f"chore/{id_}", f"{ticked}: {CHORES[id_.partition('/')[2]]}.")
    for id_ in _differing(before, after, "left_out"):
        day = after.get("left_out", id_) or before.get("left_out", id_)
        night = f"The night of {full_day(dt.date.fromisoformat(day))}" if day is not True else None
        now = "is left out of" if after.get("left_out", id_) else "counts again in"
        yield Effect(f"left_out/{id_}", f"{night or 'A night'} {now} the standings and the money.")


def _differing(before: Records, after: Records, kind: str) -> list[str]:
    old, new = before.all(kind), after.all(kind)
    return [id_ for id_ in {**old, **new} if old.get(id_) != new.get(id_)]


def _member(id_: str, old: Member | None, new: Member | None) -> Iterator[str]:
    """Never her details themselves, since these sentences are kept."""
    if not old or not new:
        yield f"{new.name} is on the roster, as a {new.kind}." if new else ""
        yield f"{old.name} is off the roster." if old and old.id == id_ else ""
    elif old.id != new.id and id_ in (old.id, new.id):
        merged = f"{old.name} is merged into {new.name}, and their nights count as one person's."
        yield merged if old.id == id_ else f"{new.name} and {old.name} are two people again."
    elif new.id == id_:
        if old.name != new.name:
            yield "Her name is taken off." if new.nameless else f"{old.name} is now {new.name}."
        if old.retired != new.retired:
            yield f"{new.name} is {'retired' if new.retired else 'back'}."
        if old.kind != new.kind:
            yield f"{new.name} is now a {new.kind}."
        if old.hosts != new.hosts:
            yield f"{new.name} takes {'a' if new.hosts else 'no'} turn as hostess."
        for name, words in _DETAILS.items():
            if getattr(old, name) != getattr(new, name):
                yield f"{new.name}'s {words} is {'changed' if getattr(new, name) else 'deleted'}."


def _calendar(old: Schedule, new: Schedule) -> Iterator[Effect]:
    usual = new.usual
    if replace(old.usual, zone=usual.zone) != usual:
        hostesses = plural(usual.together, "hostess", "hostesses")
        yield Effect("calendar", f"The usual day is {usual}, with {hostesses}.")
    if old.usual.zone != usual.zone:
        yield Effect("calendar", f"The time zone is {usual.zone or 'wherever the phone is'}.")
    was, now = {m.key: m for m in old.every}, {m.key: m for m in new.every}
    written = old.written_down(begin=False).written
    # Even in pencil, a regular counts on her first turn. Only second turns make way unasked.
    firsts = {id_: m for m in reversed(old.upcoming) if m.on for id_ in m.ids}
    lost = [m for id_, m in firsts.items() if m.key in now and id_ not in now[m.key].ids]
    facts = changes([*written.values(), *lost[::-1]], now.values())
    for key, meeting in now.items():
        then = was.get(key)
        if then and then.on and not then.hostesses and then == replace(meeting, hostesses=()):
            facts.pop(key, None)  # an empty place is pencilled in
        if then and then.theme != meeting.theme:
            theme = f"has the theme {meeting.theme}" if meeting.theme else "has no theme"
            yield Effect(f"meeting/{key}/theme", f"{short_day(meeting.day)} {theme}.")
        if then and then.guests_welcome != meeting.guests_welcome:
            room = "room" if meeting.guests_welcome else "no room"
            yield Effect(f"meeting/{key}/room", f"{short_day(meeting.day)} has {room} for guests.")
    for key, text in facts.items():  # turns in pencil are the roster's, which a list may replace
        yield Effect(f"meeting/{key}" if key in written else f"member/turn/{key}", text)

    shown = {(m.key, m.day, m.ids) for m in old.upcoming}
    fresh = [m for m in new.upcoming if m.on and (m.key, m.day, m.ids) not in shown]
    if named := [f"{short_day(m.day)} {m.hosted_by}".strip() for m in fresh if m.key not in facts]:
        more = f", and {len(named) - _PENCILLED_NAMED} more" if named[_PENCILLED_NAMED:] else ""
        yield Effect(_ONLY_TOLD, f"New on Dates: {'; '.join(named[:_PENCILLED_NAMED])}{more}.")


def _replies(before: Records, after: Records, meeting: Meeting) -> Iterator[Effect]:
    old = {reply.member.id: reply for reply in Replies(before, meeting).everyone()}
    for reply in Replies(after, meeting).everyone():
        her = reply.member
        if replace(old.get(her.id, Reply(her)), member=her) != reply:
            says = {True: "is coming on", False: "is not coming on", None: "has not answered for"}
            brings = f", with {plural(reply.guests, 'guest')}" if reply.guests else ""
            text = f"{her.name} {says[reply.coming]} {short_day(meeting.day)}{brings}."
            yield Effect(f"reply/{meeting.key}/{her.id}", text)
