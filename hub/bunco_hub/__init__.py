"""The hub: keeps every score, tells each table what to show, and serves the pages."""

__all__: list[str] = []
