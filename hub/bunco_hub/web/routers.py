"""Every screen's routes. The gate keeps guests from all but the few paths that it lists."""

from bunco_hub.web import club
from bunco_hub.web.screens import board, lid_card, pair, player, sign_in, table, table_codes

ROUTERS = (
    board.router,
    table.router,
    player.router,
    pair.router,
    sign_in.router,
    table_codes.router,
    lid_card.router,
    club.router,
)
