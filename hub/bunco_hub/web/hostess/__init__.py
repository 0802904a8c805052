"""The hostess's pages for running a night. Each module has a template of the same name."""

from fastapi import APIRouter

from bunco_hub.web.hostess import (
    buttons,
    changes,
    check_in,
    close,
    goodnight,
    house_rules,
    kit,
    lid_card,
    lost_seats,
    nights,
    player,
    printed,
    seats,
    table_codes,
    tonight,
    trays,
)

_PAGES = (
    buttons,
    changes,
    check_in,
    close,
    goodnight,
    house_rules,
    kit,
    lid_card,
    lost_seats,
    nights,
    player,
    printed,
    seats,
    table_codes,
    tonight,
    trays,
)

router = APIRouter()
for page in _PAGES:
    router.include_router(page.router)
