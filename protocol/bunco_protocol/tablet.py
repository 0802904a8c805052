"""A tablet that stands in for a table's signs, lamps, buzzer and buttons.

The hub only passes things on. The device chooses every word and sound, and decides what a press
means, exactly as it does for its own parts.
"""

from typing import Annotated, Literal

from pydantic import Field

from bunco_protocol.wire import Chair, Count, Id, Part

Words = Annotated[str, Field(max_length=100)]


class Press(Part):
    id: Id  # views repeat a press for a few seconds, and the device acts on it once
    button: Literal["A", "B", "C", "D", "undo", "bell"]
    kind: Literal["tap", "hold", "shut_down"] = "tap"


class SignText(Part):
    name: Words | None = None  # of the player whom it speaks to
    pages: Annotated[tuple[Words, ...], Field(max_length=30)] = ()


class Tune(Part):
    id: Id
    notes: Annotated[tuple[tuple[Count, Count], ...], Field(max_length=30)]  # hertz, milliseconds


class Panel(Part):
    signs: tuple[SignText, SignText, SignText, SignText]
    lamps: tuple[Chair, ...] = ()
    tunes: Annotated[tuple[Tune, ...], Field(max_length=10)] = ()  # the latest, oldest first
