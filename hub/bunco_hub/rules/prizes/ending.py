"""The end of the night: paper cards, the token, amounts, ties and the reveal."""

from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.night import Night, Tie, TokenTaken
from bunco_hub.rules.prizes.awards import Award, awards, roll_off_due
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.prizes.pot import fits_the_pot


def type_card(night: Night, event: ev.CardTyped, entry: Entry) -> Night:
    name = night.player(event.player).name
    lines = card(night, event.player).lines
    on_paper = sum(
        round_.games[line.table].on_paper
        for round_, line in zip(night.played, lines, strict=True)
        if line
    )
    if not on_paper:
        raise Refused(f"{name} played no round on paper.")
    counts: tuple[int, ...] = (event.wins, event.losses, event.buncos, event.triples, event.points)
    counts += (event.wipe_outs, event.tokens)
    if not all(0 <= count < 10_000 for count in counts):
        raise Refused("Each count must be a whole number from 0 to 9999.")
    if event.wins + event.losses > on_paper:
        raise Refused(f"{name}'s wins and losses add up to more than her {on_paper} paper rounds.")
    return replace(night, typed_cards={**night.typed_cards, event.player: event})


def confirm_token(night: Night, event: ev.TokenConfirmed, entry: Entry) -> Night:
    if event.player is not None:
        night.player(event.player)
    confirmed = TokenTaken(len(night.played), entry.n, event.player)
    taken = night.token_by_play()
    night = replace(night, holder_by_play=taken.player if taken else None)
    return replace(night, token_confirmed=confirmed).with_token_found()


def pay_out(night: Night, event: ev.PaidOut, entry: Entry) -> Night:
    return replace(night, paid_out=(night.ending, event.prizes))


def set_amounts(night: Night, event: ev.AmountsSet, entry: Entry) -> Night:
    _check_open(night)
    if len(event.cents) != len(night.rules.all_prizes) or any(cents < 0 for cents in event.cents):
        raise Refused("Give every prize an amount of 0 or more.")
    if not fits_the_pot(night, event.cents):
        total, pot = sum(event.cents), night.pot_cents
        raise Refused(f"Those add up to ${total / 100:,.2f}, but the pot is ${pot / 100:,.2f}.")
    return replace(night, amounts=event.cents)


def widen_loser(night: Night, event: ev.LoserWidened, entry: Entry) -> Night:
    _check_open(night)
    return replace(night, loser_widened=event.widened)


def settle_tie(night: Night, event: ev.TieSettled, entry: Entry) -> Night:
    award = _award(night, event.prize)
    if len(award.tied) < 2 - award.terms.picked:
        raise Refused(f"{award.title} is not tied.")
    if award.terms.picked != (event.how == "drawn"):
        raise Refused(f"{award.title} is not settled in that way.")
    if event.drawn not in (award.tied if award.terms.picked else (None,)):
        raise Refused(f"She is not in the running for {award.title}.")
    return _with_tie(night, Tie(award.tied, event))


def roll_off(night: Night, event: ev.RolledOff, entry: Entry) -> Night:
    if event.player != _award(night, event.prize).to_roll:
        raise Refused("It is not her throw. Look again.")
    if not 1 <= event.face <= 6:
        raise Refused("A die shows 1 to 6.")
    tie = night.ties[event.prize]
    return _with_tie(night, tie._replace(faces=(*tie.faces, event.face)))


def undo_roll_off(night: Night, event: ev.RollOffUndone, entry: Entry) -> Night:
    if not _award(night, event.prize).rolls:
        raise Refused("Nobody has thrown yet.")
    tie = night.ties[event.prize]
    return _with_tie(night, tie._replace(faces=tie.faces[:-1]))


def roll_off_by_device(night: Night, event: ev.Rolled, entry: Entry) -> Night:
    award = roll_off_at(night, event.table)
    if award is None or award.to_roll is None or len(event.dice) != 1:
        raise Refused("No roll-off is waiting for that throw.")
    die = ev.RolledOff(prize=award.prize, player=award.to_roll, face=event.dice[0])
    return roll_off(night, die, entry)


def undo_roll_off_by_device(night: Night, event: ev.Undone, entry: Entry) -> Night:
    award = roll_off_at(night, event.table)
    if award is None:
        raise Refused("No roll-off is going on here.")
    return undo_roll_off(night, ev.RollOffUndone(prize=award.prize), entry)


def roll_off_at(night: Night, table: int) -> Award | None:
    """The roll-off that this table's device should read, if any."""
    ties = list(night.ties.values())
    return roll_off_due(night) if ties and ties[-1].choice.table == table else None


def reveal(night: Night, event: ev.Revealed, entry: Entry) -> Night:
    for prize in event.prizes:
        _check(night, prize)
    return replace(night, revealed=event.prizes)


def _check_open(night: Night) -> None:
    if night.as_paid:
        raise Refused("These prizes stand as they were paid. Work them out again first.")


def _check(night: Night, prize: str) -> None:
    if night.stage != "over":
        raise Refused("Prizes come after the last round.")
    if prize not in night.rules.all_prizes:
        raise Refused("There is no such prize tonight.")


def _award(night: Night, prize: str) -> Award:
    _check(night, prize)
    _check_open(night)
    if award := awards(night).get(prize):
        return award
    raise Refused(f"{night.rules.all_prizes[prize].name} is settled with the place above it.")


def _with_tie(night: Night, tie: Tie) -> Night:
    others = {prize: old for prize, old in night.ties.items() if prize != tie.choice.prize}
    return replace(night, ties={**others, tie.choice.prize: tie})
