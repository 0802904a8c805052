"""What the hub and the tables both need to keep files safe from a power cut."""
