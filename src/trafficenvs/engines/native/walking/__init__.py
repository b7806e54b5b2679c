"""Pedestrians: how they walk and cross, and how drivers give way to them."""
