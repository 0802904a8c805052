"""Every screen's routes. The gate keeps guests from all but the few paths that it lists."""

from bunco_hub.web.screens import lid_card, sign_in

ROUTERS = (
    sign_in.router,
    lid_card.router,
)
