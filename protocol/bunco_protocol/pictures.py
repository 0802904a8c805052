"""Pictures stay on the device and travel only when asked for, outside the outbox."""

from bunco_protocol.wire import Id, Message


class Ask(Message):
    request: Id
    picture: Id | None = None  # a Roll.picture; None for what the camera sees now


class Picture(Message):
    request: Id
    jpeg: str | None = None  # base64; None when the device has no such picture
