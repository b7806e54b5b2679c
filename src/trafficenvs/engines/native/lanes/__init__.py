"""Which lane a vehicle is on, which it wants, and how it gets there."""
