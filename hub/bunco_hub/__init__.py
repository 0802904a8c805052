"""The hub: keeps every score, tells each table what to show, and serves the pages."""

from bunco_hub.rules import CLASSIC, OVIEDO, HouseRules

__all__ = ["CLASSIC", "OVIEDO", "HouseRules"]
