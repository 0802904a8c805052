"""`bunco play`: the hub and its tables in one process, with a phone's browser for each camera."""

__all__: list[str] = []
