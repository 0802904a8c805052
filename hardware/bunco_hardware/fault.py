"""The one error that the drivers raise."""


class Fault(Exception):
    """A part is missing or broken. The message says what to check; `sign` fits on the signs."""

    def __init__(self, message: str, sign: str) -> None:
        super().__init__(message)
        self.sign = sign
