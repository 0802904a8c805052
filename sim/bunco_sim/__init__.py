"""The world around the kit: virtual players, trays and pins. The hub and tables are real."""

__all__: list[str] = []


class CannotPlay(Exception):
    """A simulated night cannot start or go on. The text names the cause and the fix."""
