"""The hub's pages. docs/security.md says who may see and do what."""

from bunco_hub.web.app import create_app
from bunco_hub.web.core.access import Access, BadAccessFile
from bunco_hub.web.core.server import WebServer
from bunco_hub.web.hostess.lid_card import lid_card_text

__all__ = ["Access", "BadAccessFile", "WebServer", "create_app", "lid_card_text"]
