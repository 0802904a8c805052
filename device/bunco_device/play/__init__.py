"""One table's logic: what it reports, shows and sounds. No thread, socket or pin is here."""
