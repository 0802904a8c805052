"""What an action changes about tonight's house rules, the token, the amounts and the prizes."""

from collections.abc import Iterator

from bunco_hub.effect import Effect
from bunco_hub.house_rules.effects import differences
from bunco_hub.house_rules.prize_words import each_gets
from bunco_hub.phrases import listed, money, plural
from bunco_hub.rules import Night
from bunco_hub.rules.prizes.awards import Award, awards, kept_cents
from bunco_hub.rules.prizes.pot import amounts, fits_the_pot
from bunco_hub.rules.room.paper import paper_cards

MOST_NAMED = 12


def prize_effects(before: Night, after: Night) -> Iterator[Effect]:
    yield from differences(before.rules, after.rules)
    for find in (_token, _amounts, _awards, _shown):
        yield from find(before, after)


def _token(before: Night, after: Night) -> Iterator[Effect]:
    token, was, now = after.rules.token_name, before.token_holder, after.token_holder
    if was != now:
        text = f"{token} goes from {before.name(was) or 'nobody'} to {after.name(now) or 'nobody'}."
        yield Effect("token", text)
    elif after.token_disputed and not before.token_disputed:
        yield Effect("dispute", f"You will be asked again who has {token}.")
    elif after.token_settled and not before.token_settled:
        yield Effect("token", f"{after.name(now) or 'Nobody'} holds {token}.")


def _amounts(before: Night, after: Night) -> Iterator[Effect]:
    if _has_own_amounts(before) and not _has_own_amounts(after):
        usual = [f"{after.rules.all_prizes[k].name} {money(c)}" for k, c in amounts(after).items()]
        text = f"The prize amounts that you typed give way to {listed(usual) or 'none'}."
        yield Effect("amount", text)
    elif before.amounts != after.amounts and after.stage != "over":
        was = amounts(before)
        for key, cents in amounts(after).items():
            if was.get(key, cents) != cents:
                name = after.rules.all_prizes[key].name
                text = f"{name} changes from {money(was[key])} to {money(cents)}."
                yield Effect(f"amount/{key}", text)
    if before.as_paid and not after.as_paid:
        yield Effect("paid_out", "The prizes no longer stand as they were paid.", grave=True)
    elif before.as_paid == after.as_paid and before.amounts == after.amounts:
        return
    if (kept := kept_cents(before)) != kept_cents(after):
        change = f"from {money(kept)} to {money(kept_cents(after))}"
        yield Effect("kitty", f"The money for {after.rules.kept_for} goes {change}.")


def _has_own_amounts(night: Night) -> bool:
    return bool(night.amounts and fits_the_pot(night, night.amounts))


def _awards(before: Night, after: Night) -> Iterator[Effect]:
    if before.stage != "over" or not before.players:
        return
    old = awards(before)
    if after.stage != "over":
        given = [a.title for key, a in old.items() if key in before.revealed or key in before.ties]
        if given:
            yield Effect("prize", f"Play goes on, and may change {listed(given)}.")
        return
    cards_are_in = all(card.typed for card in paper_cards(before))
    for now in awards(after).values():
        earlier = [award for award in old.values() if set(award.keys) & set(now.keys)]
        was = earlier[0]  # there are more when places have just been pooled
        tie = before.ties.get(was.prize)
        given_ = was.revealed or before.as_paid or (tie and tie.among == was.tied)
        if not (given_ or cards_are_in or was.terms.picked) or (was.unpicked and now.unpicked):
            continue  # nobody has been led to expect it
        if (was.keys, was.winners, was.settled) != (now.keys, now.winners, now.settled):
            then = ", then ".join(_share(before, award) for award in earlier)
            sure = "contest" if was.settled and not was.provisional else "open"
            subject = f"prize/{was.prize}" if given_ else f"{sure}/{was.terms.goes_to}"
            settles = now.settled and not was.settled and set(now.winners) & set(was.winners)
            change = f"{now.title}:" if settles else f"{_changes(now)} from {then} to"
            starved = was.unpicked and not now.winners
            yield Effect(subject, f"{change} {_share(after, now)}.", grave=starved)
        elif was.cents != now.cents:
            text = f"{_changes(now)} from {money(was.cents)} to {money(now.cents)}."
            yield Effect(f"amount/{now.prize}", text)
        if now.to_roll and (was.to_roll, was.rolls) != (now.to_roll, now.rolls):
            yield Effect("course", f"{after.name(now.to_roll)} throws next for {now.title}.")


def _changes(award: Award) -> str:
    return f"{award.title} {'change' if award.keys[1:] else 'changes'}"


def _shown(before: Night, after: Night) -> Iterator[Effect]:
    if before.loser_widened != after.loser_widened:
        can = "can" if after.loser_widened else "cannot"
        yield Effect("widened", f"Those who missed rounds {can} take the prize for fewest wins.")
    for night, other, state in ((after, before, "On show"), (before, after, "Hidden again")):
        prizes = night.rules.all_prizes
        if names := [prizes[key].name for key in night.revealed if key not in other.revealed]:
            yield Effect("shown", f"{state}: {listed(names)}.")


def _share(night: Night, award: Award) -> str:
    if award.unpicked:
        return "no winner yet"
    names = [night.players[player].name for player in award.winners]
    who = listed(names) if len(names) <= MOST_NAMED else plural(len(names), "player")
    if not award.settled:
        who = f"a tie of {who}"
    elif award.cents and names[1:]:
        return f"{who} ({each_gets(award)})"
    return f"{who or 'nobody'} ({money(award.cents)})" if award.cents else who or "nobody"
