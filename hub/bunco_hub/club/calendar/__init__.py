"""When the club meets, who hosts, and who is coming."""
