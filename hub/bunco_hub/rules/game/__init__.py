"""One table's game: its rolls, its bell, and what the hostess may correct."""
