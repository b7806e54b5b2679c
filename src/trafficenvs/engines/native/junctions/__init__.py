"""Lights, right of way, conflict zones and keeping clear."""
