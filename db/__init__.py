"""What is kept: tables, migrations, queries and durable jobs."""
