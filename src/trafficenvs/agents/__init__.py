"""Baseline controllers and the papers' learners."""
