"""Why a game is flagged, and what the hostess can do about it."""

from typing import NamedTuple

from bunco_hub.phrases import plural
from bunco_hub.rules.game.doubts import Doubt, doubts
from bunco_hub.rules.game.game import Game
from bunco_hub.web.wording import gap_in_words


class DoubtInWords(NamedTuple):
    badge: str
    text: str
    advice: str


def doubts_in_words(game: Game) -> list[DoubtInWords]:
    return [_in_words(doubt, game) for doubt in doubts(game)]


def _in_words(doubt: Doubt, game: Game) -> DoubtInWords:
    match doubt:
        case "not_watching":
            return DoubtInWords(
                "Not watching",
                gap_in_words(game),
                "Ask the table. Add any rolls that are missing, or set the result.",
            )
        case "late_rolls":
            return DoubtInWords(
                plural(game.late_rolls, "late roll"),
                f"{plural(game.late_rolls, 'roll')} came in late, and did not count.",
                "If you count late rolls, the dice decide the round in place of any typed result.",
            )
        case "level_after_correction":
            return DoubtInWords(
                "Level after a change",
                "A correction left the teams level, so the earlier winners stand.",
                "Add the roll that decided it, or set the result.",
            )
        case "offline_at_the_bell":
            return DoubtInWords(
                "Offline at the bell",
                "Its tray was offline at the bell, so a roll from after it may have counted.",
                "Strike any that were thrown too late.",
            )
        case "refused_throw":
            return DoubtInWords(
                "A refused throw",
                "The winner could hang on a refused throw that may not have been thrown again.",
                "Ask the table. If they played on without it, say what it was.",
            )
        case "whose_roll":
            return DoubtInWords(
                "Whose roll?",
                "The winner hangs on a roll that someone else may have thrown.",
                "Ask the table who threw it.",
            )
        case "whose_bunco":
            spelling = game.terms.rules.spelling
            return DoubtInWords(
                f"Whose {spelling}?",
                f"A {spelling} went to the player whose turn it was, but seemed to be another's.",
                "Ask the table who threw it.",
            )
        case "camera_turned":
            return DoubtInWords(
                "Camera turned",
                "Its camera moved rolls in this round, and has since seemed to be turned round.",
                "If they played in turn, go by the order of play.",
            )
        case "order_alone":
            why = "seems to be turned round" if game.witness.turned else "saw no throw's chair"
            return DoubtInWords(
                "By the order of play",
                f"Its camera {why}, so the winner rests on the order of play alone.",
                "Ask the table who won, and check its camera.",
            )
        case "placed_bunco":
            return DoubtInWords(
                "Placed dice",
                "Three of a kind were not seen to be thrown, and no opponent accepted them.",
                "Ask the table whether they fell so.",
            )
