"""Putting scores right, and what they come to: corrections, paper cards, prizes and results."""

from bunco_hub.web.scores import corrections, paper_cards, prizes, results, roll, rounds

ROUTERS = (
    rounds.router,
    corrections.router,
    roll.router,
    paper_cards.router,
    prizes.router,
    results.router,
)
