"""The pictures to take home: each player's own, and one of the whole night."""

from bunco_hub.phrases import money, plural
from bunco_hub.rules import Night
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import Card, card, standings
from bunco_hub.web.show.caller import names
from bunco_hub.web.show.canvas import CARD, CREAM, GOLD, MARGIN, MINT, PINK, PLUM, WIDTH, Canvas
from bunco_hub.web.show.titles import Title, best_moment, best_partner
from bunco_hub.web.wording import night_heading

MOST_NAMED = 24
MOST_ROWS = 10


def of_player(night: Night, player: str, title: Title, photograph: bytes | None) -> bytes:
    canvas, her, moment = Canvas(), card(night, player), best_moment(night, player)
    canvas.line(night_heading(night), 38, PINK)
    canvas.line(her.name, 130)
    canvas.line(title.name, 80, GOLD)
    canvas.line(title.why, 44)
    canvas.heading("Score card")
    canvas.line(_totals(night, her), 60)
    _rounds(canvas, night, her)
    canvas.heading("Best moment")
    canvas.line(moment.text, 54)
    if not (photograph and canvas.photograph(photograph)) and moment.dice:
        for n, face in enumerate(moment.dice):
            x = WIDTH / 2 + 170 * (n - (len(moment.dice) - 1) / 2)
            canvas.die(face, x, canvas.y + 90, 150, GOLD)
        canvas.y += 175
    if partner := best_partner(night, player):
        canvas.heading("Best partner")
        canvas.line(partner[0], 72, MINT)
        canvas.line(partner[1], 44)
    return canvas.png()


def of_night(night: Night, titles: dict[str, Title], final: bool) -> bytes:
    canvas, cards, bunco = Canvas(), standings(night), night.rules.spelling
    canvas.line("What a night!", 110, GOLD)
    canvas.line(night_heading(night), 44, PINK)
    counts = (
        (len(cards), "player"),
        (len(night.played), "round"),
        (sum(c.buncos for c in cards), bunco),
    )
    canvas.line(", ".join(plural(*count) for count in counts if count[0]), 54)
    if not final:
        canvas.line("These results are not final", 44, GOLD)
    if prizes := [a for a in awards(night).values() if a.winners and not a.unpicked]:
        canvas.heading("The prizes")
        for award in prizes:
            amount = f", {money(award.cents)}" if award.cents else ""
            tied = "" if award.settled else " (tied)"
            canvas.line(f"{award.title}{amount}: {names(night, award.winners)}{tied}", 54)
    canvas.heading("The players")
    half = WIDTH // 2 - MARGIN
    for n, her in enumerate(cards[:MOST_NAMED]):
        x, y = MARGIN + half * (n % 2 + 0.5), canvas.y + 175 * (n // 2) + 90
        canvas.pen.rounded_rectangle((x - half / 2 + 7, y - 80, x + half / 2 - 7, y + 82), 24, CARD)
        canvas.write(her.name, x, y - 44, 50, CREAM, half - 40)
        canvas.write(titles[her.player].name, x, y + 8, 38, GOLD, half - 40)
        canvas.write(_totals(night, her), x, y + 52, 32, CREAM, half - 40)
    canvas.y += 175 * ((len(cards[:MOST_NAMED]) + 1) // 2) + 10
    if more := len(cards[MOST_NAMED:]):
        canvas.line(f"and {more} more", 44)
    return canvas.png()


def _totals(night: Night, her: Card) -> str:
    counts = [plural(*c) for c in ((her.wins, "win"), (her.buncos, night.rules.spelling)) if c[0]]
    played = f"{plural(sum(map(bool, her.lines)), 'round')} played"
    return "Card to come" if her.to_type else ", ".join(counts) or played


def _rounds(canvas: Canvas, night: Night, her: Card) -> None:
    """A tile for each round, as on her paper card. A very long night's are smaller."""
    across = min(len(her.lines), 6 if len(her.lines) <= 6 * MOST_ROWS else 24)
    step = min(130, (WIDTH - 2 * MARGIN) // across)
    for n, line in enumerate(her.lines):
        x = WIDTH / 2 + step * (n % across - (across - 1) / 2)
        y = canvas.y + step * (n // across + 0.6)
        won, buncos = (line.won, line.buncos) if line else (None, 0)
        canvas.tile(x, y, step * 0.88, MINT if won else CARD)
        mark = {True: "W", False: "L", None: "-"}[won]
        canvas.write(mark, x, y, step // 2, PLUM if won else CREAM)
        if buncos:
            canvas.die(night.played[n].target, x + step * 0.3, y - step * 0.3, step * 0.38, GOLD)
    canvas.y += step * -(-len(her.lines) // across) + 20
    if any(line and line.buncos for line in her.lines):
        canvas.line(f"A gold die marks a {night.rules.spelling}", 32, GOLD)
