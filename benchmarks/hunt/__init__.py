"""Small generated scenarios on both engines, in search of disagreement."""
