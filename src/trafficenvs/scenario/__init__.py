"""SUMO files as an immutable `Scenario` of flat arrays."""
