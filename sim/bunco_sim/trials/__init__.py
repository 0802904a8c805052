"""Trials of the promise that nothing is lost: a seeded simulation, and kills of real processes."""
