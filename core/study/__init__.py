"""A study: many debates under many conditions, and the rates that come of them."""
