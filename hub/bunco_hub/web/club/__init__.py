"""The club's pages, for the hostess alone."""

from fastapi import APIRouter

from bunco_hub.web.club import cards, history, importing, member, next_night, roster, schedule

router = APIRouter()
for screen in (next_night, roster, importing, member, schedule, cards, history):
    router.include_router(screen.router)
