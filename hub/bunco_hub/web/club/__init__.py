"""The club's pages, for the hostess alone."""

from bunco_hub.web.club import cards, history, importing, member, next_night, roster, schedule

ROUTERS = (
    next_night.router,
    roster.router,
    importing.router,
    member.router,
    schedule.router,
    cards.router,
    history.router,
)
