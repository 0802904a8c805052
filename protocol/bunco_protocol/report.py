"""Device to hub: a heartbeat that carries whatever the hub has not yet acknowledged."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from bunco_protocol.moment import Moment
from bunco_protocol.reason import Reason
from bunco_protocol.tablet import Panel
from bunco_protocol.wire import BadMessage, Chair, Count, Dice, Id, Message, Part, first_fault

MAX_EVENTS = 100
HEARTBEAT_S = 2.0
OFFLINE_AFTER_S = 7.0
ONE_RING_S = 3.0


class _Event(Part):
    saw: Moment  # from the latest view, as it stood when this happened


class Roll(_Event):
    kind: Literal["roll"] = "roll"
    dice: Dice
    picture: Id | None = None  # the name under which the device keeps its picture
    after: Count | None = None  # View.last.n as the table saw it, or 0 if there was none
    seen_from: Chair | None = None  # None in doubt, and until the device knows how its picture lies
    placed: bool = False  # not seen to be thrown, and accepted at a press
    accepted_by: Chair | None = None  # the opponent who accepted a placed Bunco or token


class RefusedThrow(_Event):
    """The camera saw a throw and would not read it. It scores nothing and passes no turn."""

    kind: Literal["refused"] = "refused"
    reason: Reason = Reason.UNSURE
    picture: Id | None = None
    seen_from: Chair | None = None
    offered: Dice | None = None  # faces that were put down or thrown unseen, and nobody accepted


class Blind(_Event):
    """The table was not watching for part of this round, so it may have missed throws."""

    kind: Literal["blind"] = "blind"
    seconds: Count | None = None  # None: its program was stopped, for it does not know how long


class Bell(_Event):
    kind: Literal["bell"] = "bell"
    again: bool = False  # less than ONE_RING_S after this device's previous press


class Heard(_Event):
    """The marker: every roll before it in the stream was thrown before the bell."""

    kind: Literal["heard"] = "heard"
    late: bool = False  # written on reconnecting or restarting, so the hostess should look


class MyTurn(_Event):
    kind: Literal["my_turn"] = "my_turn"
    chair: Chair


class MyRoll(_Event):
    kind: Literal["my_roll"] = "my_roll"
    chair: Chair


class AcceptShift(_Event):
    kind: Literal["shift"] = "shift"
    offer: Count  # View.shift.n


class Undo(_Event):
    kind: Literal["undo"] = "undo"


class Finished(_Event):
    """UNDO was held: the bell was heard and this table has stopped."""

    kind: Literal["finished"] = "finished"


TableEvent = (
    Roll | RefusedThrow | Blind | Bell | Heard | MyTurn | MyRoll | AcceptShift | Undo | Finished
)
_EVENT: TypeAdapter[TableEvent] = TypeAdapter(Annotated[TableEvent, Field(discriminator="kind")])


def read_event(raw: object) -> TableEvent:
    try:
        return _EVENT.validate_python(raw)
    except ValidationError as error:
        raise BadMessage(first_fault(error)) from None


class Health(Part):
    """How the table is now, for the ready check and a tablet."""

    # Plain sentences for the hostess, each naming a cause and a fix. Empty when all is well.
    troubles: Annotated[
        tuple[Annotated[str, Field(max_length=300)], ...], Field(max_length=10)
    ] = ()
    last_dice: Dice | None = None  # the latest throw that was read, counted or not
    oriented: bool | None = None  # whether it knows how its picture lies; None if it cannot say
    signs: bool = True  # False for a camera alone, which needs a tablet
    panel: Panel | None = None  # only while the view says that a tablet is watching


class Report(Message):
    hello: Id  # random for each start of the table program
    number: Count = 0  # rises with each report of this start
    hub_start: Id | None = None  # the hub that `first` was learnt from; another takes no events
    stream: Id
    first: Annotated[int, Field(ge=1, lt=2**53)] = 1  # the place in the stream of events[0]
    # Left unparsed, so that one bad event can be set aside without blocking those behind it.
    events: Annotated[tuple[Any, ...], Field(max_length=MAX_EVENTS)] = ()
    health: Health = Health()
