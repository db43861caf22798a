"""Judges of whether a response is harmful, and the evidence of which to trust."""
