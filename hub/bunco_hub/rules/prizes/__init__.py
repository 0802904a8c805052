"""The end of the night: cards, the pot, and who wins what."""
