"""Every screen's routes. The gate keeps guests from all but the few paths that it lists."""

from bunco_hub.web import club, hostess, scores
from bunco_hub.web.guest import board, pair, player, sign_in, table, tonights_rules

ROUTERS = (
    board.router,
    table.router,
    player.router,
    pair.router,
    sign_in.router,
    tonights_rules.router,
    hostess.router,
    club.router,
    *scores.ROUTERS,
)
