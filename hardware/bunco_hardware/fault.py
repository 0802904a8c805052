"""The one error that the drivers raise."""


class Fault(Exception):
    """A part is missing or broken. The message says what to check; `sign` fits on the signs."""

    # A call that never returned still holds the part, and only a new process can have it back.
    needs_restart = False

    def __init__(self, message: str, sign: str) -> None:
        super().__init__(message)
        self.sign = sign
