"""Every screen's routes. The gate keeps guests from all but the few paths that it lists."""

from bunco_hub.web import club, hostess, scores
from bunco_hub.web.guest import board, pair, player, sign_in, table, tablet, tonights_rules
from bunco_hub.web.show import stage, take_home

ROUTERS = (
    board.router,
    tablet.router,  # before the table's own page, which takes any last word for a tap
    table.router,
    player.router,
    take_home.router,
    pair.router,
    sign_in.router,
    tonights_rules.router,
    stage.router,
    *hostess.ROUTERS,
    *club.ROUTERS,
    *scores.ROUTERS,
)
