"""Engines move vehicles, show the lights they are given, and report arrays."""
