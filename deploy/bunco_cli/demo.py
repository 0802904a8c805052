"""`bunco demo`"""

from typing import TYPE_CHECKING, Any

import click

from bunco_cli.options import parse_broker, parse_rules

if TYPE_CHECKING:
    from bunco_hub.mqtt.link import BrokerLogin
    from bunco_hub.rules import HouseRules


@click.command()
@click.option("--headless", is_flag=True, help="Play the night flat out, with no browser.")
@click.option("--json", "as_json", is_flag=True, help="With --headless: print the whole record.")
@click.option(
    "--rules",
    metavar="NAME_OR_FILE",
    default="oviedo",
    show_default=True,
    callback=parse_rules,
    help="oviedo, classic, or a file of house rules.",
)
@click.option("--players", type=click.IntRange(2, 400), default=12, metavar="N", show_default=True)
@click.option("--sets", type=click.IntRange(1, 20), metavar="N", help="Default: as the rules say.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same dice and seats.")
@click.option("--careless", is_flag=True, help="Players snatch, push dice and ignore the lamps.")
@click.option("--no-camera", is_flag=True, help="Skip drawing and reading frames.")
@click.option(
    "--broker",
    metavar="HOST:PORT",
    callback=parse_broker,
    help="Join this MQTT broker. Default: start Mosquitto, or amqtt if it is not installed.",
)
def demo(
    headless: bool,
    as_json: bool,
    rules: "HouseRules",
    players: int,
    sets: int | None,
    seed: int | None,
    careless: bool,
    no_camera: bool,
    broker: "BrokerLogin | None",
) -> None:
    """Play a night at virtual tables, in the browser."""
    if as_json and not headless:
        raise click.UsageError("--json prints the record of a headless night. Add --headless.")

    import json
    import logging
    import random
    from dataclasses import replace

    from bunco_hub.rules import BadRule
    from bunco_sim import CannotPlay
    from bunco_sim.room import Plan, run

    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    try:
        rules = replace(rules, sets=sets or rules.sets)
    except BadRule as error:
        raise click.BadParameter(str(error), param_hint="--sets") from None
    seed = random.randrange(1_000_000) if seed is None else seed
    plan = Plan(rules, players, seed, camera=not no_camera, broker=broker, careless=careless)
    try:
        if headless:
            from bunco_sim.headless import play

            record = {**run(play(plan, _tell)), "seed": seed}
            click.echo(json.dumps(record) if as_json else _results(record))
        else:
            from bunco_sim.browser import show

            run(show(plan, click.echo))
    except CannotPlay as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        if headless:
            raise click.Abort from None


def _tell(news: str) -> None:
    click.echo(news, err=True)


def _results(record: dict[str, Any]) -> str:
    cards = sorted(record["players"].items(), key=lambda card: -card[1]["wins"])
    width = max(len(name) for name in ("Player", *record["players"]))
    lines = [f"{'Player':{width}}  Wins  Losses  {record['house_rules']['spelling']}s"]
    lines += [f"{n:{width}}  {c['wins']:4}  {c['losses']:6}  {c['buncos']:6}" for n, c in cards]
    if record["token"]:
        lines.append(f"{record['house_rules']['token_name']} is with {record['token']}.")
    for prize, paid in record["prizes"].items():
        won = (f"{name} ${cents / 100:.2f}" if cents else name for name, cents in paid.items())
        lines.append(f"Prize, {prize}: {', '.join(won)}")
    if games := record.get("careless"):
        lines.append(
            "Of {games} games, the wrong team won {wrong_flagged} that were flagged and "
            "{wrong_unflagged} that were not. {right_flagged} more were flagged.".format(**games)
        )
    return "\n".join(lines)
