"""The hostess's pages for running a night. Each module has a template of the same name."""

from fastapi import APIRouter

from bunco_hub.web.hostess import (
    check_in,
    close,
    kit,
    nights,
    player,
    printed,
    seats,
    tonight,
    trays,
)

router = APIRouter()
for screen in (tonight, nights, check_in, player, seats, close, trays, kit, printed):
    router.include_router(screen.router)
