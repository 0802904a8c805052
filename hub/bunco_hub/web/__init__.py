"""The hub's pages. docs/security.md says who may see and do what."""

from bunco_hub.web.access import Access, BadAccessFile
from bunco_hub.web.app import create_app
from bunco_hub.web.screens.lid_card import lid_card_text
from bunco_hub.web.server import WebServer

__all__ = ["Access", "BadAccessFile", "WebServer", "create_app", "lid_card_text"]
