"""What a table and the hub say to each other. docs/protocol.md describes it."""

from bunco_protocol.moment import Moment, Phase
from bunco_protocol.pairing import HUB_PORT, PAIR_PATH, Knock, Welcome
from bunco_protocol.pictures import Ask, Picture
from bunco_protocol.report import (
    HEARTBEAT_S,
    MAX_EVENTS,
    OFFLINE_AFTER_S,
    ONE_RING_S,
    Bell,
    Finished,
    Health,
    Heard,
    MyRoll,
    MyTurn,
    Report,
    Roll,
    TableEvent,
    Undo,
    read_event,
)
from bunco_protocol.topics import Channel, split_topic, topic
from bunco_protocol.view import LastRoll, Move, Seat, Token, View
from bunco_protocol.wire import CHAIRS, MAX_BYTES, BadMessage, Chair

__all__ = [
    "CHAIRS",
    "HEARTBEAT_S",
    "HUB_PORT",
    "MAX_BYTES",
    "MAX_EVENTS",
    "OFFLINE_AFTER_S",
    "ONE_RING_S",
    "PAIR_PATH",
    "Ask",
    "BadMessage",
    "Bell",
    "Chair",
    "Channel",
    "Finished",
    "Health",
    "Heard",
    "Knock",
    "LastRoll",
    "Moment",
    "Move",
    "MyRoll",
    "MyTurn",
    "Phase",
    "Picture",
    "Report",
    "Roll",
    "Seat",
    "TableEvent",
    "Token",
    "Undo",
    "View",
    "Welcome",
    "read_event",
    "split_topic",
    "topic",
]
