"""The kit's speed and memory, each beside its target. docs/reliability.md gives the methods."""
