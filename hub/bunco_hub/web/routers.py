"""Every screen's routes. The gate keeps guests from all but the few paths that it lists."""

from bunco_hub.web import club, hostess, scores
from bunco_hub.web.screens import (
    board,
    house_rules,
    lid_card,
    pair,
    player,
    sign_in,
    table,
    table_codes,
    tonights_rules,
)

ROUTERS = (
    board.router,
    table.router,
    player.router,
    pair.router,
    sign_in.router,
    table_codes.router,
    lid_card.router,
    house_rules.router,
    tonights_rules.router,
    hostess.router,
    club.router,
    *scores.ROUTERS,
)
