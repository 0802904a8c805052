"""The circuit board, drawn in code. `make board` builds it with KiCad, and checks it."""
