"""The room: who is here, where they sit, and how rounds follow one another."""
