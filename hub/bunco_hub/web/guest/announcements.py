"""What the board says aloud. The browser speaks each line once, when it is new."""

from typing import NamedTuple

from bunco_hub.rules import Night
from bunco_hub.rules.game.game import Game
from bunco_hub.web import wording


class Announcement(NamedTuple):
    n: int  # the log entry that it tells of
    kind: str
    text: str


def play_so_far(night: Night) -> int:
    """The latest ring or throw. Whatever a correction later makes of one, it is old news."""
    games = night.played[-1].games if night.played else ()
    return max([night.last_ring or 0, *(game.marks[-1].n for game in games if game.marks)])


def announcements(night: Night) -> list[Announcement]:
    """Of the round in play, or the one just finished, oldest first."""
    if not night.played:
        return []
    round_, rules = night.played[-1], night.rules
    if round_.closing_ring:
        found = [Announcement(round_.closing_ring, "ring", "That's the bell!")]
    else:
        target = f"Rolling for {wording.FACES[round_.target]}."
        found = [Announcement(round_.opening_ring or 0, "ring", target)]
    for game in round_.games:
        for roll in game.score.rolls if any(game.score.buncos) else ():
            if roll.kind == "bunco" and _was_thrown(game, roll.n):
                who = wording.thrower(night, game, roll.chair)
                found.append(Announcement(roll.n, "bunco", f"{rules.spelling} for {who}!"))
    token = night.token
    if token and token.round == round_.number and token.player in round_.places:
        game = round_.games[round_.places[token.player][0]]
        if _was_thrown(game, token.n):
            holds = f"{night.name(token.player)} has {rules.token_name}."
            found.append(Announcement(token.n, "token", holds))
    return sorted(found)


def _was_thrown(game: Game, n: int) -> bool:
    """Not put in by the hostess."""
    return any(m.n == n and m.kind == "roll" and not m.inserted_at for m in game.marks)
