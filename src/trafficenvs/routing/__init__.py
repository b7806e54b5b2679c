"""Vehicles that choose their next road, on either engine."""
