"""Past nights: their results, standings and exports."""
