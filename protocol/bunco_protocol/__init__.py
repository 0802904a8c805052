"""What a table and the hub say to each other. docs/protocol.md describes it."""

from bunco_protocol.pairing import Knock, Welcome
from bunco_protocol.pictures import Ask, Picture
from bunco_protocol.report import Report
from bunco_protocol.topics import Channel, topic
from bunco_protocol.view import View
from bunco_protocol.wire import BadMessage

__all__ = ["Ask", "BadMessage", "Channel", "Knock", "Picture", "Report", "View", "Welcome", "topic"]
