"""Wrappers, and adapters to trainers."""
