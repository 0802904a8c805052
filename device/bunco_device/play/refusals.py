"""How the table explains a throw that the camera saw but would not read."""

from bunco_device.play.sounds import Sound

_WHY = {
    "too few": "A die is missing or hard to see. Check that the camera sees the whole tray.",
    "too many": "There are too many dice, or something like one, in the tray.",
    "cocked": "A die is leaning. Throw again.",
    "stacked": "One die is on another. Throw again.",
    "covered": "Something is between the camera and the dice.",
    "moving": "The dice did not come to rest. Check that the camera's mast is steady.",
    "too dark": "The tray is too dark. Bring a lamp closer.",
    "snatched": "The dice were picked up too soon. Wait for the tick.",
}
_UNSURE = "The pips are hard to make out. Try more light, less glare or plainer dice."


def refusal(reason: str) -> tuple[Sound, str, str]:
    """The sound, the words for the signs, and advice for the ready check."""
    advice = _WHY.get(reason, _UNSURE)
    if reason == "snatched":
        return Sound.SNATCHED, "TOO FAST", advice
    return Sound.AGAIN, reason.upper(), advice
