"""What a table and the hub say to each other. docs/protocol.md describes it."""

from bunco_protocol.moment import Moment as Moment
from bunco_protocol.pairing import HUB_PORT as HUB_PORT
from bunco_protocol.pairing import PAIR_PATH as PAIR_PATH
from bunco_protocol.pairing import Knock, Welcome
from bunco_protocol.pictures import Ask, Picture
from bunco_protocol.report import Report
from bunco_protocol.report import Roll as Roll
from bunco_protocol.topics import Channel, topic
from bunco_protocol.topics import split_topic as split_topic
from bunco_protocol.view import View
from bunco_protocol.wire import CHAIRS as CHAIRS
from bunco_protocol.wire import BadMessage

__all__ = ["Ask", "BadMessage", "Channel", "Knock", "Picture", "Report", "View", "Welcome", "topic"]
