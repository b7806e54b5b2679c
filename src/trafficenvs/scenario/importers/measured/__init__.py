"""Demand from a table of trips between places, or of counts on roads and turns."""
