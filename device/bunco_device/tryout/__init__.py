"""`bunco try`: one page that shows what a camera reads, with no hub and no pins."""
