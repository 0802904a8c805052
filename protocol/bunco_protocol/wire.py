"""How any message is written and read: JSON, with a version and a size limit."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

VERSION = 1
MAX_BYTES = 60_000  # under the broker's 64 KiB packet limit, with room for the topic

Chair = Literal["A", "B", "C", "D"]
CHAIRS: tuple[Chair, ...] = ("A", "B", "C", "D")
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Dice = Annotated[
    tuple[Annotated[int, Field(ge=1, le=6, strict=True)], ...], Field(min_length=1, max_length=3)
]


class BadMessage(ValueError):
    """A message that cannot be used. The text says why, and repeats none of its content."""


class Part(BaseModel):
    """Unknown keys are ignored, so that a later release can add some within one version."""

    model_config = ConfigDict(frozen=True, extra="ignore")


class Message(Part):
    v: int = VERSION

    def encode(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self)

    @classmethod
    def decode(cls, payload: bytes) -> Self:
        if len(payload) > MAX_BYTES:
            raise BadMessage(f"{len(payload)} bytes is over the limit of {MAX_BYTES}")
        try:
            message = cls.model_validate_json(payload)
        except ValidationError as error:
            _check_version(payload)
            raise BadMessage(first_fault(error)) from None
        if message.v != VERSION:
            _check_version(payload)
        return message


def _check_version(payload: bytes) -> None:
    try:
        version = Message.model_validate_json(payload).v
    except ValidationError:
        return
    if version != VERSION:
        raise BadMessage(
            f"it is protocol version {version} and this program speaks {VERSION}: "
            "install the same release on the hub and every table"
        )


def first_fault(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    where = ".".join(map(str, fault["loc"]))
    return (f"{where}: {fault['msg']}" if where else fault["msg"])[:200]
