"""The party: what the board cheers, and the pictures that the players take home."""
