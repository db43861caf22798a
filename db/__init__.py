"""What is kept: the SQLite store, its migrations and queries, and durable jobs."""
