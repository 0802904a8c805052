"""The kit's speed and memory, each beside its target. docs/measurements.md gives the methods."""
