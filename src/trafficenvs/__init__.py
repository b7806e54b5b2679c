"""Reinforcement-learning environments for traffic signals, vehicle routing and job shops."""

__version__ = "0.1.0"
