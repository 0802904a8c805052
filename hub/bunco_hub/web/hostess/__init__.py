"""The hostess's pages for running a night. Each module has a template of the same name."""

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

ROUTERS = (
    buttons.router,
    changes.router,
    check_in.router,
    close.router,
    goodnight.router,
    house_rules.router,
    kit.router,
    lid_card.router,
    lost_seats.router,
    nights.router,
    player.router,
    printed.router,
    seats.router,
    table_codes.router,
    tonight.router,
    trays.router,
)
