"""What is built once from a scenario, and shared by every world."""
