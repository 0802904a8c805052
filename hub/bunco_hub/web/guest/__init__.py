"""The screens that guests see, and those that let people in."""
