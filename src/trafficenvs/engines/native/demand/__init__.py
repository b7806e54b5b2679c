"""How vehicles get their drivers and routes, and enter the network."""
