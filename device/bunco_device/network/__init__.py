"""How a table finds its hub and stays connected to the broker."""
