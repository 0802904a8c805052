"""Who is in the club, and how a list of them comes in."""
