"""Gymnasium, vector and PettingZoo shells, and the table of registered ids."""
