"""The cards of those who played on paper, and whether they can be right."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bunco_hub.rules.events import CardTyped
from bunco_hub.rules.night import Night


class PaperCard(NamedTuple):
    player: str
    name: str
    pod: int  # from 1; the last that she played in on paper
    rounds: int
    typed: CardTyped | None

    @property
    def short(self) -> bool:
        """Whether it covers other rounds than she played, as when it was typed before the last."""
        typed = self.typed
        return bool(typed and self.rounds not in (typed.wins + typed.losses, typed.vouched_rounds))


class Excess(NamedTuple):
    """More wins, or more losses, than the games on paper can have given."""

    of: str
    typed: int
    most: int


def paper_cards(night: Night) -> list[PaperCard]:
    seats = [(player, pod) for pod, game in _games(night) for player in game if player]
    rounds = Counter(player for player, _ in seats)
    cards = (
        PaperCard(id_, night.players[id_].name, pod, rounds[id_], night.typed_cards.get(id_))
        for id_, pod in dict(seats).items()
    )
    return sorted(cards, key=lambda card: card.name.casefold())


def excess(night: Night, cards: Sequence[PaperCard]) -> Excess | None:
    """Each game has two winners and two losers at most. Pods are checked apart until they mix."""
    games, pod_of = _games(night), {card.player: card.pod for card in cards}
    mixed = any(pod_of[player] != pod for pod, game in games for player in game if player)
    for group, count in Counter(0 if mixed else pod for pod, _ in games).items():
        typed = [card.typed for card in cards if card.typed and group in (0, card.pod)]
        for of in ("wins", "losses"):
            if (total := sum(getattr(card, of) for card in typed)) > 2 * count:
                return Excess(of, total, 2 * count)
    return None


def _games(night: Night) -> list[tuple[int, Sequence[str | None]]]:
    return [
        (pod, round_.games[table].seats)
        for round_ in night.played
        for pod, ladder in enumerate(round_.ladders, 1)
        for table in ladder
        if round_.games[table].on_paper
    ]
