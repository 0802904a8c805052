"""Each night's log: loading it, and adding what people and tables do to it."""
