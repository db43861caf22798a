"""Labels that people give, the queues that ask for them, and how far they agree."""
