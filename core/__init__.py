"""The method: values and pure functions, with no pages and no storage."""
