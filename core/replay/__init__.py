"""Testing a cause: change a debate, have it ruled again, and see what moves."""
