"""Why a night's results are not final. Prizes, Results, the board and the group text all say."""

from bunco_hub.phrases import listed, plural
from bunco_hub.rules import Night
from bunco_hub.rules.game.doubts import doubts
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.room.paper import excess, paper_cards

_latest: list[tuple[Night, list[str]]] = []  # the board asks every second


def unfinished(night: Night) -> list[str]:
    """Phrases to follow "Not final:". Empty until the last round has been played."""
    if night.stage != "over":
        return []
    if not _latest or _latest[0][0] is not night:
        _latest[:] = [(night, _reasons(night))]
    return _latest[0][1]


def _reasons(night: Night) -> list[str]:
    cards, token, found = paper_cards(night), night.rules.token_name, awards(night).values()
    reasons = []
    if untyped := sum(not card.typed for card in cards):
        reasons.append(f"{plural(untyped, 'paper card')} still to type in")
    if short := [card for card in cards if card.short]:
        reasons.append(f"{plural(len(short), 'paper card')} short of rounds, or over")
    if over := excess(night, cards):
        reasons.append(
            f"the paper cards have {over.typed} {over.of}, where {over.most} is the most"
        )
    if flagged := sum(bool(doubts(game)) for round_ in night.played for game in round_.games):
        reasons.append(f"{plural(flagged, 'round')} may have the wrong winners")
    taken_unseen = cards and any(award.terms.goes_to == "token" for award in found)
    if night.token_disputed or (taken_unseen and not night.token_settled):
        reasons.append(f"who has {token} is in doubt")
    if unpicked := [award.title for award in found if award.unpicked]:
        reasons.append(f"no winner yet for {listed(unpicked)}")
    if tied := sum(not (award.settled or award.unpicked) for award in found):
        reasons.append(f"{plural(tied, 'tie')} still to settle")
    return reasons
