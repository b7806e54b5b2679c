"""The readers of instance files."""
